import { CompileError } from '#lib/trace/compile/compile-error.ts';
import type { Question, Reply, Services } from './protocol.ts';

/** The compiler itself failed, through no fault of the program. Asking again starts a new one. */
export class CompilerFailure extends Error {
  override readonly name = 'CompilerFailure';
}

interface Job extends Question {
  readonly signal?: AbortSignal;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const PATIENCE_SECONDS = 60;
/** A new worker is slow to warm up, so a job that is in the way gets this long to end by itself. */
const GRACE_MILLISECONDS = 4000;

const isUrgent = ({ service }: Job): boolean => service === 'prepare' || service === 'compile';

/** Puts questions to one worker, one at a time, and replaces a worker that hangs. */
export class Compiler {
  readonly #spawn: () => Worker;
  #worker: Worker | undefined;
  #isReady = false;
  #waiting: Job[] = [];
  #current: Job | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** An aborted question rejects at once, with the signal's reason. */
  ask<Name extends keyof Services>(
    service: Name,
    values: Parameters<Services[Name]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Services[Name]>> {
    const listening = new AbortController();
    return new Promise<ReturnType<Services[Name]>>((resolve, reject) => {
      signal?.throwIfAborted();
      const abandon = (): void => {
        reject(signal?.reason);
        this.#advance();
      };
      signal?.addEventListener('abort', abandon, { signal: listening.signal });
      this.#waiting.push({ service, values, signal, resolve, reject });
      this.#advance();
    }).finally(() => listening.abort());
  }

  #advance(): void {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    if (this.#current) return this.#hurry(this.#current);
    const job = this.#waiting.find(isUrgent) ?? this.#waiting[0];
    if (!job) return;
    this.#worker ??= this.#start();
    if (!this.#isReady) return;
    this.#waiting = this.#waiting.filter((other) => other !== job);
    this.#current = job;
    this.#watchdog = setTimeout(() => this.#giveUp(job), PATIENCE_SECONDS * 1000);
    this.#worker.postMessage({ service: job.service, values: job.values } satisfies Question);
  }

  /** Neither a stopped compilation nor an endless type may keep a program from running. */
  #hurry(job: Job): void {
    const isInTheWay = isUrgent(job) ? job.signal?.aborted : this.#waiting.some(isUrgent);
    if (!isInTheWay) return;
    this.#grace ??= setTimeout(() => {
      this.#waiting.push(job);
      this.#discard();
      this.#advance();
    }, GRACE_MILLISECONDS);
  }

  #giveUp(job: Job): void {
    const message = `The compiler was stopped: it gave no answer in ${PATIENCE_SECONDS} seconds.`;
    job.reject(new CompilerFailure(message));
    this.#discard();
    this.#advance();
  }

  #start(): Worker {
    const worker = this.#spawn();
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      const failure = new CompilerFailure('The compiler did not load. Are you offline?');
      for (const job of [this.#current, ...this.#waiting.splice(0)]) job?.reject(failure);
      this.#discard();
    };
    return worker;
  }

  #receive(reply: Reply): void {
    if (reply.type === 'ready') this.#isReady = true;
    else if (reply.type === 'answer') this.#current?.resolve(reply.value);
    else this.#current?.reject(new CompileError(reply.message, reply.place));
    this.#endJob();
    this.#advance();
  }

  #endJob(): void {
    clearTimeout(this.#watchdog);
    clearTimeout(this.#grace);
    this.#current = this.#grace = undefined;
  }

  #discard(): void {
    this.#endJob();
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
  }
}
