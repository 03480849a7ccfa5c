import { Job } from '#lib/ui/job.svelte.ts';
import { compiler } from './client.ts';
import type { Files } from './prepared.ts';
import type { Problem } from './protocol.ts';

/** How long typing must pause. */
const PAUSE_MILLISECONDS = 400;

/** The problems that TypeScript finds in one editor's files. */
export class Checker {
  problems: readonly Problem[] = $state.raw([]);
  /** Why there is no verdict, if there is none. */
  failure: string = $state('');
  readonly #pending = new Job();

  /** Checks after a pause, unless it is asked again first. */
  check(files: Files, support: Files): void {
    const signal = this.#pending.start();
    const ask = (): Promise<Problem[]> =>
      compiler.ask('check', [{ ...support, ...files }, Object.keys(files)], signal);
    setTimeout(async () => {
      try {
        this.problems = await ask();
        this.failure = '';
      } catch (error) {
        if (signal.aborted) return;
        this.problems = [];
        this.failure = `Types are not being checked. ${(error as Error).message}`;
      }
    }, PAUSE_MILLISECONDS);
  }

  cancel(): void {
    this.#pending.cancel();
  }
}
