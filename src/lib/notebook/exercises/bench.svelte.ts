import { compileProgram, prepareProgram } from '#lib/editor/client.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { checkAnswer } from './check.ts';
import type { Exercise } from './exercise.ts';
import { openFailure, type Opening } from './failure.ts';
import { openGame } from './substitute.ts';
import type { Verdict } from './verdict.ts';

/** What is done with an answer: it is checked, stepped through or played with, one at a time. */
export class Bench {
  /** What is under way, as a sentence. */
  doing: string = $state('');
  checked: { code: string; verdict: Verdict } | null = $state.raw(null);
  opened: (Opening & { label: string }) | null = $state.raw(null);
  trouble: { message: string; retry: () => void } | null = $state.raw(null);
  #job = new AbortController();

  constructor(private readonly exercise: Exercise) {}

  check(code: string, onverdict?: (verdict: Verdict) => void): Promise<void> {
    return this.#run('Checking…', async (signal) => {
      const checker = { sandbox, compile: compileProgram, signal };
      const verdict = await checkAnswer(this.exercise, code, checker);
      [this.checked, this.opened] = [{ code, verdict }, null];
      onverdict?.(verdict);
    });
  }

  stepThrough(test: number): Promise<void> {
    const { code, verdict } = this.checked!;
    const { title, failure } = verdict.results[test];
    return this.#run('Opening the debugger…', async (signal) => {
      const preparer = { sandbox, prepare: prepareProgram, signal };
      const opening = await openFailure(this.exercise, code, test, failure!, preparer);
      this.opened = { ...opening, label: `Failed test: ${title}` };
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
    this.#job.abort();
    this.doing = '';
  }

  async #run(doing: string, job: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#job.abort();
    const { signal } = (this.#job = new AbortController());
    [this.doing, this.trouble] = [doing, null];
    try {
      await job(signal);
    } catch (error) {
      if (signal.aborted) return;
      const line = error instanceof CompileError && error.place ? `Line ${error.place.line}: ` : '';
      const retry = (): void => void this.#run(doing, job);
      this.trouble = { message: `${line}${(error as Error).message} Your code is saved.`, retry };
    }
    if (!signal.aborted) this.doing = '';
  }
}
