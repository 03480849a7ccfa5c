import type { Direction } from '#lib/trace/query/recording.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import type { Cursor } from './cursor.svelte.ts';
import { type Breakpoint, type LineBreakpoint, nextHit } from './hits.ts';
import type { Run } from './run.ts';

const isConditional = (one: Breakpoint): one is LineBreakpoint =>
  one.kind === 'line' && one.condition.trim() !== '';

/** Where Continue stops. They are kept by file and line, so they outlast a run. */
export class Breakpoints {
  list: readonly Breakpoint[] = $state.raw([]);
  /** How many steps the run that tries a condition has taken. */
  progress = $state(0);
  readonly #search = new Job();

  /** `whole` ends when the run on show has all its steps. */
  constructor(
    private readonly cursor: Cursor,
    private readonly whole?: () => Promise<unknown>,
  ) {}

  /** A condition is being tried, which takes a run of its own, or the rest of the run is awaited. */
  get searching(): boolean {
    return this.#search.isRunning;
  }

  at(file: string, line: number): LineBreakpoint | undefined {
    return this.list.find(
      (one): one is LineBreakpoint => one.kind === 'line' && one.file === file && one.line === line,
    );
  }

  toggleLine(file: string, line: number): void {
    this.replace(
      this.at(file, line),
      this.at(file, line) ? null : { kind: 'line', file, line, condition: '' },
    );
  }

  /** Adds, changes or removes one. */
  replace(old: Breakpoint | undefined, next: Breakpoint | null): void {
    const kept = this.list.flatMap((one) => (one === old ? (next ?? []) : one));
    this.list = next && !old ? [...kept, next] : kept;
  }

  /** Goes to the nearest hit beyond `from`, or else to the end or the start. */
  async continue(direction: Direction, from = this.cursor.step): Promise<void> {
    const { cursor } = this;
    const { step, run } = cursor;
    const isSameRun = (): boolean => cursor.run.request === run.request;
    this.progress = 0;
    const found = await this.#search.run(
      async (signal) => {
        const early = await this.#nearest(run, from, direction, signal);
        if (early.hit !== null || direction === -1) return early;
        await this.whole?.();
        const hasGrown = cursor.run !== run && isSameRun();
        return hasGrown ? this.#nearest(cursor.run, from, direction, signal) : early;
      },
      ({ message }) => (cursor.remark = `The conditions could not be tried. ${message}`),
    );
    // The rest of a run moves the cursor as it arrives. Any other move is the learner's.
    if (!found || !isSameRun() || (cursor.run === run && cursor.step !== step)) return;
    cursor.goTo(found.hit ?? (direction === 1 ? cursor.recording.lastStep : 0), false);
    cursor.remark = found.remark;
  }

  async #nearest(
    run: Run,
    from: number,
    direction: Direction,
    signal: AbortSignal,
  ): Promise<{ hit: number | null; remark: string }> {
    const conditional = this.list.filter(isConditional);
    const plain = this.list
      .filter((one) => !isConditional(one))
      .map((one) => nextHit(run.recording, one, from, direction));
    const watchers = { signal, onProgress: (steps: number) => (this.progress = steps) };
    const { hits, remark } =
      conditional.length > 0
        ? await (
            await import('./conditions.ts')
          ).tryConditions(run, conditional, from, direction, watchers)
        : { hits: [], remark: '' };
    const steps = [...plain, ...hits]
      .filter((hit) => hit !== null)
      .sort((a, b) => direction * (a - b));
    return { hit: steps.at(0) ?? null, remark };
  }

  cancel(): void {
    this.#search.cancel();
  }
}
