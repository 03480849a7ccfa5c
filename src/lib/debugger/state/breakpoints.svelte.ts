import type { Direction } from '#lib/trace/query/recording.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import type { Cursor } from './cursor.svelte.ts';
import { type Breakpoint, type LineBreakpoint, nextHit } from './hits.ts';

/** Where Continue stops. They are kept by file and line, so they outlast a run. */
export class Breakpoints {
  list: readonly Breakpoint[] = $state.raw([]);
  readonly #search = new Job();

  constructor(private readonly cursor: Cursor) {}

  /** A condition is being tried, which takes a run of its own. */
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
    const { run, step, recording } = cursor;
    this.cancel();
    const isConditional = (one: Breakpoint): one is LineBreakpoint =>
      one.kind === 'line' && one.condition.trim() !== '';
    const hits = this.list
      .filter((one) => !isConditional(one))
      .map((one) => nextHit(recording, one, from, direction));
    let remark = '';
    const conditional = this.list.filter(isConditional);
    if (conditional.length > 0) {
      const found = await this.#search.run(
        async (signal) => {
          const { tryConditions } = await import('./conditions.ts');
          return tryConditions(run, conditional, from, direction, signal);
        },
        ({ message }) => (cursor.remark = `The conditions could not be tried. ${message}`),
      );
      if (!found || cursor.run !== run || cursor.step !== step) return;
      hits.push(...found.hits);
      remark = found.remark;
    }
    const steps = hits.filter((hit) => hit !== null);
    const edge = direction === 1 ? recording.lastStep : 0;
    cursor.goTo(direction === 1 ? Math.min(edge, ...steps) : Math.max(edge, ...steps), false);
    cursor.remark = remark;
  }

  cancel(): void {
    this.#search.cancel();
  }
}
