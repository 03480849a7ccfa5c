/** Work of which only the latest counts: to start it again cancels what is under way. */
export class Job {
  /** What `run` began has not ended. */
  isRunning: boolean = $state(false);
  #controller = new AbortController();

  /** Aborts at the next cancel or start. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  start(): AbortSignal {
    this.cancel();
    return this.signal;
  }

  cancel(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.isRunning = false;
  }

  /** Gives nothing if the work fails or is cancelled. A failure after a cancel is not told. */
  async run<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
    onfail: (error: Error) => void,
  ): Promise<Result | undefined> {
    const signal = this.start();
    this.isRunning = true;
    try {
      const result = await work(signal);
      if (!signal.aborted) return result;
    } catch (error) {
      if (!signal.aborted) onfail(error instanceof Error ? error : new Error(String(error)));
    } finally {
      if (!signal.aborted) this.isRunning = false;
    }
  }
}
