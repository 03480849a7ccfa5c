import { requestOf } from '#lib/debugger/exhibit.ts';
import { InputError } from '#lib/text/input-error.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import { stepBefore, warToShow } from './finds.ts';
import { type Deal, isProgress, type Query, readQuery, type Typed } from './query.ts';

/** A deal, and where its link opens: at a step, or else at the start. */
export interface Find extends Deal {
  readonly step?: number;
}

/** One search at a time, and what it has found. */
export class Finder {
  query: Query | null = $state.raw(null);
  phase: 'ready' | 'running' | 'cancelled' | 'done' = $state('ready');
  searched: number = $state(0);
  /** A deal is listed only once its link is whole. */
  deals: readonly Find[] = $state.raw([]);
  problem: string = $state('');
  readonly #running = new Job();
  readonly #stop = new Job();

  async search(typed: Typed): Promise<void> {
    this.problem = '';
    try {
      await this.#search(readQuery(typed));
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
      const { message } = error as Error;
      this.problem = error instanceof InputError ? message : `The search failed: ${message}`;
      this.cancel();
    }
  }

  /** Keeps what was found. */
  cancel(): void {
    this.#stop.cancel();
    if (this.phase === 'running') this.phase = 'cancelled';
  }

  end(): void {
    this.#running.cancel();
  }

  async #search(query: Query): Promise<void> {
    const signal = this.#running.start();
    const stop = this.#stop.start();
    Object.assign(this, { query, phase: 'running', searched: 0, deals: [] });
    let placing = Promise.resolve();
    const onEmit = (value: unknown): void => {
      if (!isProgress(value)) return;
      const { searched, deal } = value;
      this.searched = searched;
      if (!deal) return;
      placing = placing.then(async () => {
        const step = await this.#place(deal, query, signal);
        if (!signal.aborted) this.deals = [...this.deals, { ...deal, step }];
      });
      // A failure ends the search, and is told when `placing` is awaited.
      placing.catch(() => signal.aborted || this.#stop.cancel());
    };
    const { program } = (await import('./search.ts?task')).default;
    const request = { program, maxSteps: Number.MAX_SAFE_INTEGER, task: { input: query } };
    const { error, stopped } = await sandbox.run(request, { signal, stop, onEmit });
    await placing;
    if (stop.aborted || signal.aborted) return;
    if (error || stopped) throw new Error(error?.message ?? 'it stopped answering.');
    this.phase = 'done';
  }

  async #place(deal: Deal, query: Query, signal: AbortSignal): Promise<number | undefined> {
    const war = warToShow(deal, query);
    if (war === null) return undefined;
    const { default: exhibit } = await import('#lib/games/war/machine.ts?exhibit');
    const request = requestOf(exhibit, { seed: String(deal.seed), aces: query.aces });
    const { machine } = await sandbox.record(request, { signal });
    return stepBefore(war, machine!) ?? undefined;
  }
}
