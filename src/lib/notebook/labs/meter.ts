/** What some methods have done, by one rule whatever their storage. */
export interface Work {
  /** The debugger's steps inside them. */
  readonly steps: number;
  /** Array elements that built-ins moved or copied for them, which take no step. */
  readonly moved: number;
}

type Method = (this: unknown, ...values: unknown[]) => unknown;
type Methods = Record<string, Method>;
type Cost = (before: number, result: never, values: unknown[]) => number;

const everyElement: Cost = (before) => before;
const everyResult: Cost = (_, result: unknown[]) => result.length;

const spliced: Cost = (before, removed: unknown[], [from, , ...added]) => {
  const index = Math.trunc(Number(from)) || 0;
  const start = index < 0 ? Math.max(before + index, 0) : Math.min(index, before);
  return added.length === removed.length ? 0 : before - start - removed.length;
};

const COSTS: Readonly<Record<string, Cost>> = {
  shift: (before) => Math.max(before - 1, 0),
  unshift: (before, after: number) => (after > before ? before : 0),
  splice: spliced,
  copyWithin: everyElement,
  reverse: everyElement,
  slice: everyResult,
  concat: everyResult,
  flat: everyResult,
  toReversed: everyResult,
  toSpliced: everyResult,
  with: everyResult,
};

/** Counts the work done inside some methods. It changes built-ins for good: sandbox only. */
export class Meter {
  #steps = 0;
  #moved = 0;
  #isRunning = false;

  constructor(private readonly stepsSoFar: () => number) {
    for (const [name, cost] of Object.entries(COSTS)) this.#charge(Array.prototype, name, cost);
    // Spreading and `Array.from` copy through the array's iterator.
    const iterator = Object.getPrototypeOf([].values());
    this.#charge(iterator, 'next', (_, { done }: IteratorResult<unknown>) => (done ? 0 : 1));
  }

  /** From now on, counts all that these methods of a class do. */
  watch<Item>({ prototype }: { prototype: Item }, names: readonly (keyof Item & string)[]): void {
    for (const name of names) wrap(prototype, name, (call) => this.#count(call));
  }

  workOf(action: () => void): Work {
    this.#steps = this.#moved = 0;
    action();
    return { steps: this.#steps, moved: this.#moved };
  }

  #count(call: () => unknown): unknown {
    if (this.#isRunning) return call();
    const before = this.stepsSoFar();
    this.#isRunning = true;
    try {
      return call();
    } finally {
      this.#isRunning = false;
      this.#steps += this.stepsSoFar() - before;
    }
  }

  #charge(owner: object, name: string, cost: Cost): void {
    wrap(owner, name, (call, self, values) => {
      const before = (self as unknown[]).length;
      const result = call();
      if (!this.#isRunning) return result;
      // Working out the cost is no part of the cost.
      this.#isRunning = false;
      this.#moved += cost(before, result as never, values);
      this.#isRunning = true;
      return result;
    });
  }
}

function wrap(
  owner: unknown,
  name: string,
  around: (call: () => unknown, self: unknown, values: unknown[]) => unknown,
): void {
  const original = (owner as Methods)[name];
  if (typeof original !== 'function') return;
  (owner as Methods)[name] = function (...values) {
    return around(() => Reflect.apply(original, this, values), this, values);
  };
}
