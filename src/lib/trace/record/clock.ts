import { Random } from '#lib/random/random.ts';
import type { Log } from './log.ts';
import { apply, construct, defineProperty, SafeMap } from './originals.ts';
import { patch, replaceGlobal } from './patch.ts';

interface Timer {
  readonly id: number;
  readonly callback: () => void;
  /** Null unless it repeats. */
  readonly period: number | null;
  due: number;
  /** Breaks ties: of two timers due together, the one set first fires first. */
  order: number;
}

const DEFAULT_EPOCH = Date.UTC(2025, 0, 1, 12);
/** Time also passes with steps, so that a loop that waits for the clock ends. */
const STEPS_A_MILLISECOND = 1000;
/** As in Node, an immediate set by a timer comes before any new timeout. */
const A_MOMENT = 1 / 64;
const LONGEST_DELAY = 2 ** 31 - 1;

const isEarlier = (a: Timer, b: Timer): boolean => (a.due - b.due || a.order - b.order) < 0;

/** A virtual clock: timers fire in order without waiting, and a run replays exactly. */
export class Clock {
  #time = 0;
  #nextId = 1;
  #nextOrder = 0;
  readonly #live = new SafeMap<unknown, Timer>();
  /** A binary heap, earliest first. A cleared timer stays until it reaches the top. */
  readonly #queue: Timer[] = [];

  constructor(private readonly log: Log) {}

  install(epoch = DEFAULT_EPOCH, seed = 0): void {
    this.#installTimers();
    const elapsed = (): number => this.#time + this.log.steps / STEPS_A_MILLISECOND;
    defineProperty(performance, 'now', { value: elapsed, writable: true, configurable: true });
    installDate(() => epoch + Math.floor(elapsed()));
    const [forProgram, forLooks] = [new Random(seed), new Random(seed)];
    patch(Math, ['random'], () => (this.log.looking ? forLooks : forProgram).nextDouble());
  }

  #installTimers(): void {
    const delayOf = (delay: unknown): number =>
      Number(delay) >= 1 && Number(delay) <= LONGEST_DELAY ? Math.trunc(Number(delay)) : 1;
    const clear = (id: unknown): void => {
      this.log.disturb();
      this.#live.delete(id);
    };
    const timers = {
      setTimeout: (callback: unknown, delay: unknown, ...values: unknown[]) =>
        this.#add(callback, values, delayOf(delay), null),
      setInterval: (callback: unknown, delay: unknown, ...values: unknown[]) =>
        this.#add(callback, values, delayOf(delay), delayOf(delay)),
      setImmediate: (callback: unknown, ...values: unknown[]) =>
        this.#add(callback, values, this.#time === 0 ? 1 : A_MOMENT, null),
      ...{ clearTimeout: clear, clearInterval: clear, clearImmediate: clear },
    };
    for (const [name, value] of Object.entries(timers)) replaceGlobal(name, value);
  }

  #add(callback: unknown, values: unknown[], delay: number, period: number | null): number {
    if (typeof callback !== 'function') throw new TypeError('A timer needs a function to call.');
    this.log.disturb();
    const id = this.#nextId++;
    const timer = {
      id,
      callback: () => apply(callback, undefined, values),
      period,
      due: 0,
      order: 0,
    };
    this.#live.set(id, timer);
    this.#schedule(timer, delay);
    return id;
  }

  #schedule(timer: Timer, delay: number): void {
    timer.due = this.#time + delay;
    timer.order = this.#nextOrder++;
    const queue = this.#queue;
    let index = queue.length;
    for (; index > 0 && isEarlier(timer, queue[(index - 1) >> 1]); index = (index - 1) >> 1) {
      queue[index] = queue[(index - 1) >> 1];
    }
    queue[index] = timer;
  }

  #takeEarliest(): Timer {
    const queue = this.#queue;
    const earliest = queue[0];
    const last = queue[queue.length - 1];
    const size = --queue.length;
    let index = 0;
    for (let child = 1; child < size; index = child, child = 2 * child + 1) {
      if (child + 1 < size && isEarlier(queue[child + 1], queue[child])) child++;
      if (isEarlier(last, queue[child])) break;
      queue[index] = queue[child];
    }
    if (size > 0) queue[index] = last;
    return earliest;
  }

  get hasTimers(): boolean {
    return this.#live.size > 0;
  }

  /** Moves time on to the next timer and fires it. */
  fireNext(): void {
    let timer = this.#takeEarliest();
    while (!this.#live.has(timer.id)) timer = this.#takeEarliest();
    this.#time = timer.due;
    if (timer.period === null) this.#live.delete(timer.id);
    timer.callback();
    if (timer.period !== null) this.#schedule(timer, timer.period);
  }
}

function installDate(now: () => number): void {
  patch(Date, ['now'], now);
  const virtual = new Proxy(Date, {
    construct: (real, values, made) => construct(real, values.length > 0 ? values : [now()], made),
    apply: (real) => new real(now()).toString(),
  });
  Date.prototype.constructor = virtual;
  replaceGlobal('Date', virtual);
}
