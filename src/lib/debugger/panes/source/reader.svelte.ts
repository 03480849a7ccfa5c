import { SvelteMap } from 'svelte/reactivity';
import { Excerpts } from '#lib/debugger/reading/excerpts.ts';
import { stepOnLine } from '#lib/debugger/reading/own-steps.ts';
import type { Excerpt, Fold, LineRow, TaskRow } from '#lib/debugger/reading/rows.ts';
import type { Tools } from '#lib/debugger/state/session.svelte.ts';

/** What the rows of the source share: which calls are open, and what a click does. */
export class Reader {
  readonly excerpts: Excerpts;
  /** Each step starts again with the calls that it opens by itself. */
  readonly #folds: SvelteMap<number, boolean>;

  /** `room` gives the number of lines that the pane holds. */
  constructor(
    readonly tools: Tools,
    room: () => number,
  ) {
    const { cursor } = tools;
    this.#folds = $derived((void [cursor.step, cursor.run], new SvelteMap()));
    this.excerpts = $derived(
      new Excerpts(tools.reading, cursor.step, {
        depth: cursor.depth,
        folds: this.#folds,
        room: room(),
      }),
    );
  }

  toggle({ step, isOpen }: Fold): void {
    const { cursor } = this.tools;
    // A call that has not run yet has nothing to show, so it is gone into.
    if (step === cursor.step) cursor.goTo(step + 1);
    else this.#folds.set(step, !isOpen);
  }

  /** `from` is a step of the call that the line is shown for. */
  goToLine(file: number, { line, step }: LineRow, from: number): void {
    const { cursor, reading } = this.tools;
    const target = step ?? stepOnLine(reading.recording, from, file, line);
    if (target !== null) return cursor.goTo(target);
    const isCode = reading.recording.program.sites.some(
      (site) => site.file === file && site.line === line && site.kind !== 'end',
    );
    if (isCode) cursor.remark = `Line ${line} never runs.`;
  }

  /** Shows a file's line in its place, until the next step. */
  visit(file: number, line: number): void {
    const { cursor } = this.tools;
    cursor.visiting = { file: cursor.recording.program.files[file].path, line };
  }
}

/** The steps whose operands some rows show. */
export function conditionsIn(
  rows: readonly (Excerpt['rows'][number] | TaskRow | { kind: 'state' })[],
): number[] {
  return rows.flatMap((row) =>
    'notes' in row
      ? [
          ...row.notes.flatMap(({ operandsOf }) => operandsOf ?? []),
          ...row.calls.flatMap((call) => conditionsIn(call.rows)),
        ]
      : [],
  );
}
