import { untrack } from 'svelte';
import { conditionsIn } from '#lib/debugger/panes/source/reader.svelte.ts';
import { Excerpts } from '#lib/debugger/reading/excerpts.ts';
import { listedLines } from '#lib/debugger/reading/outline.ts';
import { operandsOf } from '#lib/debugger/reading/pieces.ts';
import type { LineRow } from '#lib/debugger/reading/rows.ts';
import { movedLine } from '#lib/debugger/state/moved-lines.ts';
import type { Session, Tools } from '#lib/debugger/state/session.svelte.ts';
import { listingOf } from '#lib/debugger/views/source.ts';
import type { SourcePlace } from '#lib/diagrams/classes/model.ts';
import type { Files } from '#lib/editor/prepared.ts';
import type { LineNote, RunMarks } from '#lib/editor/run-marks.ts';

/** A breakpoint that was set in text that has not run yet. */
interface Waiting {
  readonly path: string;
  readonly text: string;
  readonly line: number;
}

/** Joins the editor to the run: which file is open, and what is drawn on it. Make it in a component. */
export class SourceMarks {
  /** The path of the file that the editor shows. */
  active: string | undefined = $state();
  #waiting: readonly Waiting[] = $state.raw([]);
  #target: { readonly path: string; readonly line: number } | null = $state.raw(null);
  /** What is not the learner's to edit: any files that are given, and one that the run stands in. */
  readonly locked: Files;
  readonly marks: RunMarks;
  readonly #path: string;
  readonly #text: string;
  /** The file's place in the run's program, or -1. */
  readonly #file: number;
  readonly #rows: readonly LineRow[];

  constructor(
    private readonly session: Session,
    files: () => Files,
    given: Files = {},
  ) {
    this.locked = $derived.by(() => {
      const file = session.tools?.cursor.run.exhibit.program.files.find(
        ({ path }) => path === this.active,
      );
      return file && !Object.hasOwn(files(), file.path)
        ? { ...given, [file.path]: file.text }
        : given;
    });
    const all = $derived({ ...files(), ...this.locked });
    this.#path = $derived(this.active && this.active in all ? this.active : Object.keys(all)[0]);
    this.#text = $derived(all[this.#path]);
    this.#file = $derived(
      session.tools?.cursor.recording.program.files.findIndex(({ path }) => path === this.#path) ??
        -1,
    );
    this.#rows = $derived.by(() => {
      if (this.#textRun !== this.#text) return [];
      const { reading, cursor } = session.tools!;
      const excerpts = new Excerpts(reading, cursor.step, { depth: cursor.depth });
      return [...listedLines(excerpts, this.#file).values()];
    });
    this.marks = $derived({
      running: this.#rows.flatMap(({ line, mood, span }) =>
        mood && span?.line === line && !(mood === 'waiting' && span.kind === 'end')
          ? { line, mood, from: span.start, to: span.end }
          : [],
      ),
      notes: this.#rows.flatMap((row) => this.#notesOf(row)),
      breakpoints: this.#breakpoints(),
      target: this.#target?.path === this.#path ? this.#target : null,
      onbreak: (line) => this.#toggle(line),
    });

    $effect(() => session.tools?.parts.want(conditionsIn(this.#rows), 'conditions'));
    $effect(() => {
      const parts = session.tools?.parts;
      return () => parts?.abandon();
    });
    $effect(() => {
      const run = session.tools?.cursor.run;
      if (run) untrack(() => this.#adopt(session.tools!));
    });
  }

  /** Opens the file that the run stands in, at that line. The Bench shows its own calls. */
  showRunningLine(): void {
    const { visiting, recording, step, depth, run } = this.session.tools!.cursor;
    const { files } = run.exhibit.program;
    const site = recording.stack
      .at(step, depth + 2)
      .slice(depth)
      .find((frame) => files[frame.site.file])?.site;
    const place = visiting ?? (site && { file: files[site.file].path, line: site.line });
    if (place) this.reveal(place);
  }

  reveal({ file, line }: SourcePlace): void {
    this.active = file;
    this.#target = { path: file, line: line || 1 };
  }

  get #textRun(): string | undefined {
    return this.session.tools?.cursor.recording.program.files[this.#file]?.text;
  }

  #notesOf({ line, notes }: LineRow): LineNote[] {
    const { reading, parts } = this.session.tools!;
    return notes.flatMap(({ text, operandsOf: step, kind, isNew }) => {
      const shown = step === undefined ? text : operandsOf(reading, step, parts.of(step) ?? []);
      return shown ? { line, text: shown, look: isNew ? `${kind} new` : kind } : [];
    });
  }

  #lineNow(text: string, line: number): number | null {
    return text === this.#text ? line : movedLine(text, this.#text, line);
  }

  #breakpoints(): (RunMarks['breakpoints'][number] & { remove(): void })[] {
    const breakpoints = this.session.tools?.breakpoints;
    const set = (breakpoints?.list ?? []).flatMap((one) => {
      if (one.kind !== 'line' || one.file !== this.#path || this.#textRun === undefined) return [];
      const [line, isConditional] = [this.#lineNow(this.#textRun, one.line), !!one.condition];
      return line ? { line, isConditional, remove: () => breakpoints!.replace(one, null) } : [];
    });
    const waiting = this.#waiting.flatMap((one) => {
      const line = one.path === this.#path && this.#lineNow(one.text, one.line);
      const remove = (): unknown =>
        (this.#waiting = this.#waiting.filter((other) => other !== one));
      return line ? { line, isConditional: false, remove } : [];
    });
    return [...set, ...waiting];
  }

  #toggle(line: number): void {
    const there = this.#breakpoints().find((one) => one.line === line);
    if (there) return there.remove();
    this.#waiting = [...this.#waiting, { path: this.#path, text: this.#text, line }];
    if (this.#textRun === this.#text) this.#adopt(this.session.tools!);
  }

  /** A breakpoint on a line with no statement goes to the next line that has one. */
  #adopt({ cursor, breakpoints }: Tools): void {
    const { files } = cursor.recording.program;
    this.#waiting = this.#waiting.filter(({ path, text, line }) => {
      const file = files.findIndex((one) => one.path === path);
      const moved = file < 0 ? null : movedLine(text, files[file].text, line);
      if (moved === null) return true;
      const stop = Math.min(
        ...[...listingOf(cursor.run, file).stops].filter((one) => one >= moved),
      );
      if (stop < Infinity && !breakpoints.at(path, stop)) breakpoints.toggleLine(path, stop);
      return false;
    });
  }
}
