import { compileProgram, prepareProgram } from '#lib/editor/client.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import { checkAnswer } from './check.ts';
import type { Exercise } from './exercise.ts';
import { openFailure, type OpenedRun } from './failure.ts';
import { openGame } from './substitute.ts';
import type { Verdict } from './verdict.ts';
import { labelOfRun } from './verdict-text.ts';

/** What is done with an answer: it is checked, stepped through or played with, one at a time. */
export class Attempts {
  checked: { code: string; verdict: Verdict } | null = $state.raw(null);
  opened: (OpenedRun & { label: string; isTest?: boolean }) | null = $state.raw(null);
  trouble: { message: string; retry: () => void } | null = $state.raw(null);
  #doing = $state('');
  readonly #job = new Job();

  constructor(private readonly exercise: Exercise) {}

  /** What is under way, as a sentence. */
  get doing(): string {
    return this.#job.isRunning ? this.#doing : '';
  }

  check(code: string, onverdict?: (verdict: Verdict) => void): Promise<void> {
    return this.#run('Checking…', async (signal) => {
      const checker = { sandbox, compile: compileProgram, signal };
      const verdict = await checkAnswer(this.exercise, code, checker);
      this.checked = { code, verdict };
      onverdict?.(verdict);
    });
  }

  stepThrough(test: number): Promise<void> {
    const { code, verdict } = this.checked!;
    const result = verdict.results[test];
    const failure = result.failure ?? result.caught!;
    return this.#run('Opening the debugger…', async (signal) => {
      const preparer = { sandbox, prepare: prepareProgram, signal };
      const opening = await openFailure(this.exercise, code, test, failure, preparer);
      this.opened = { ...opening, label: labelOfRun(result), isTest: true };
    });
  }

  play(code: string): Promise<void> {
    return this.#run('Setting up the game…', async (signal) => {
      const game = await this.exercise.loadGame!();
      const opening = await openGame(this.exercise, code, game, {
        prepare: prepareProgram,
        signal,
      });
      this.opened = { ...opening, label: `${game.setup?.title ?? 'The game'}, on your code` };
    });
  }

  cancel(): void {
    this.#job.cancel();
  }

  #run(doing: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    [this.#doing, this.trouble] = [doing, null];
    return this.#job.run(work, (error) => {
      const line = error instanceof CompileError && error.place ? `Line ${error.place.line}: ` : '';
      const retry = (): void => void this.#run(doing, work);
      this.trouble = { message: `${line}${error.message} Your code is saved.`, retry };
    });
  }
}
