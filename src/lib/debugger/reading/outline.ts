import { counted } from '#lib/cards/notation.ts';
import { type Call, callsOf, endOf } from '#lib/trace/query/calls.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { annotate, type Instant, noteOf, type Opener } from './annotate.ts';
import { argumentsOf, taskOf } from './call-words.ts';
import { effectsOf, result } from './deeds.ts';
import { foldAround, foldFinished } from './fold.ts';
import { findOwn, presentSteps } from './own-steps.ts';
import type { Reading } from './reading.ts';
import type { Excerpt, LineRow, Mood, StateRow, TaskRow } from './rows.ts';

/** What the source shows at a step: a transition's guards and actions, or else the calls alone. */
export interface Outline {
  readonly title: string;
  /** The file that matters most here. */
  readonly file: number;
  readonly tasks: readonly (TaskRow | StateRow)[];
  readonly calls: readonly Excerpt[];
}

/** By a statement's step: whether a click has opened its calls, or closed them. */
export type Folds = ReadonlyMap<number, boolean>;

const MOST_CALLS = 6;
const MOST_TASKS = 40;
/** How many calls deep a transition opens by itself, and how many calls of one line. */
const [DEPTH_OPENED, CALLS_OPENED] = [4, 2];
/** A deeper stack keeps its outermost frame and this many of its innermost. */
const INNER_FRAMES = 3;
/** The lines kept on each side of where a call stands, from the running one outwards. */
const REACH = [7, 2, 0];
const REACH_ALONE = 12;

/** Works out what the source shows at one step. */
export class Outliner {
  readonly #instant: Instant;

  /** `depth` is that of the selected frame. */
  constructor(
    private readonly reading: Reading,
    private readonly now: number,
    private readonly depth = 0,
    private readonly folds: Folds = new Map(),
  ) {
    const isRest = reading.recording.machine?.isRest(now);
    this.#instant = { now, since: isRest ? now : (reading.focus.beyond(now, -1) ?? now) };
  }

  outline(): Outline {
    const { recording, focus } = this.reading;
    const frames = recording.stack.at(this.now).slice(this.depth);
    const rest = frames.at(-1)!.scope.kind === 'machine' ? frames.pop()!.step : null;
    if (frames.length === 0) return this.#transition(rest!);
    const outermost = frames.findLastIndex(({ step }) => !focus.isWrapper(step));
    const isHandedOn = outermost >= 0 && focus.has(frames[outermost].step);
    const shown = isHandedOn ? frames.slice(0, outermost + 1) : frames;
    const names = shown.filter(({ scope }) => scope.kind === 'function').map(({ name }) => name);
    const title = (names.length > 2 ? ['…', names[1], names[0]] : names.reverse()).join(' › ');
    const calls = [this.#stack(shown)];
    const { file } = frames[0].site;
    if (rest === null) return { title, file, tasks: [], calls };
    const tasks = this.#tasks(rest, false).filter(({ step }) => step <= this.now);
    Object.assign(tasks.at(-1) ?? {}, { calls, notes: [], fold: undefined, inFocus: true });
    return { title, file, tasks, calls: tasks.length > 0 ? [] : calls };
  }

  /** For a plain listing: the lines of a file that calls in progress, or the last transition, ran. */
  listing(file: number): Map<number, LineRow> {
    const { stack, machine } = this.reading.recording;
    const frames = stack.at(this.now, this.depth + 100).slice(this.depth);
    const rest = machine?.isRest(this.now) ? machine.previousRest(this.now) : null;
    const done = rest === null ? [] : this.#callsIn(rest).flatMap((call) => this.#handedOn(call));
    const rows = new Map<number, LineRow>();
    const seen = new Set<Frame['scope']>();
    for (const [index, frame] of [
      ...frames,
      ...done.map(({ last }) => stack.frameAt(last)),
    ].entries()) {
      if (frame.site.file !== file || seen.has(frame.scope)) continue;
      seen.add(frame.scope);
      const mood = index < frames.length ? this.#mood(index) : undefined;
      const lines = annotate(this.reading, this.#instant, frame.step, mood, this.#opener(0));
      for (const [line, row] of lines) rows.set(line, merged(rows.get(line), row));
      const given = frame.scope.kind === 'function' && this.#given(frame.step);
      if (!given) continue;
      const { line } = frame.scope;
      const head = rows.get(line) ?? { kind: 'line', line, notes: [], calls: [] };
      const note = { kind: 'write', text: given, isNew: false } as const;
      rows.set(line, { ...head, notes: [note, ...head.notes] });
    }
    return rows;
  }

  #transition(rest: number): Outline {
    const { recording, run } = this.reading;
    const machine = recording.machine!;
    const stateAt = (step: number): string => machine.positionAt(step).active.join(', ');
    const rests = [rest];
    const reachBack = (): void =>
      void rests.unshift(...[machine.previousRest(rests[0]) ?? []].flat());
    reachBack();
    // A game that waits for a move shows the whole of the last one.
    const isWaiting = rest === recording.lastStep || machine.plays.includes(rest);
    if (run.exhibit.setup?.play && isWaiting && !machine.plays.includes(rests[0])) reachBack();
    const tasks = rests.flatMap((step, index): (TaskRow | StateRow)[] => {
      if (index === 0 && rests.length > 1) return [];
      const state = {
        kind: 'state',
        name: stateAt(step),
        step,
        isCurrent: step === this.now,
      } as const;
      return [...(index > 0 ? this.#tasks(rests[index - 1], true) : []), state];
    });
    const files = tasks.flatMap((row) => (row.kind === 'task' ? row.calls : []));
    const title = rests.map(stateAt).join(' → ');
    return { title, file: files.at(-1)?.file ?? 0, tasks, calls: [] };
  }

  #tasks(rest: number, opens: boolean): TaskRow[] {
    const { reading, now } = this;
    const { recording, focus } = reading;
    const begun = this.#callsIn(rest, MOST_TASKS).filter(({ first }) => first <= now);
    return begun.map((call) => {
      const task = taskOf(recording, call.first)!;
      const focused = this.#handedOn(call);
      const inFocus = focused.length > 0 || focus.has(call.first);
      // A task's own step may be a statement's too, so its fold goes by a number that no step has.
      const step = -call.first;
      const isOver = call.end <= now;
      const isOpen = isOver && (this.folds.get(step) ?? (opens && inFocus));
      const shown = isOpen ? (focused.length > 0 ? focused : [call]) : [];
      const calls = shown.map((one) => this.#finished(one, opens ? DEPTH_OPENED - 1 : 0));
      const isNew = call.end > this.#instant.since;
      const answer = recording.stack.resultOf(call.frame);
      const deeds =
        task.role === 'guard' || isOpen || !isOver ? [] : effectsOf(reading, call.first, call.end);
      const notes = deeds.map((deed) => noteOf(deed, isNew));
      if (task.role === 'guard' && isOver) {
        const text = result(reading, answer, call.end, '').note.replace('returned ', '');
        notes.push({ kind: answer ? 'true' : 'false', text, isNew });
      }
      const first = focused[0]?.first ?? call.first;
      return {
        kind: 'task',
        ...task,
        step: isOver ? first : call.first,
        inFocus,
        notes,
        calls,
        fold: { step, isOpen },
      };
    });
  }

  /** The calls in focus that a guard or action comes down to. */
  #handedOn(call: Call): Call[] {
    const { recording, focus } = this.reading;
    if (!focus.isWrapper(call.first)) return focus.has(call.first) ? [call] : [];
    const inner = presentSteps(recording, call.last).flatMap((step) => this.#callsIn(step));
    return inner.flatMap((one) => this.#handedOn(one));
  }

  #callsIn(step: number, most = MOST_CALLS): Call[] {
    const { recording } = this.reading;
    return callsOf(recording, step, endOf(recording, step), most);
  }

  /** Opens what a click has opened, and calls in focus down to `depth` more levels. */
  #opener(depth: number): Opener {
    return (step) => {
      const { recording, focus } = this.reading;
      if (recording.machine?.isRest(step)) return { calls: [], canOpen: false };
      if (step === this.now) {
        return { calls: [], canOpen: this.#callsIn(step, 1).length > 0 && !focus.has(step + 1) };
      }
      const over = this.#callsIn(step).filter(({ end }) => end <= this.now);
      const asked = this.folds.get(step);
      const focused = depth > 0 ? over.filter(({ first }) => focus.has(first)) : [];
      const usual = focused.length <= CALLS_OPENED && asked !== false ? focused : [];
      const calls = (asked ? over : usual).map((call) => this.#finished(call, depth - 1));
      return { calls, canOpen: over.length > 0 };
    };
  }

  #finished({ last }: Call, depth: number): Excerpt {
    const lines = annotate(this.reading, this.#instant, last, undefined, this.#opener(depth));
    return this.#excerpt(last, foldFinished(inOrder(lines)));
  }

  /** `frames` has the innermost first. */
  #stack(frames: readonly Frame[]): Excerpt {
    const hidden = frames.length > INNER_FRAMES + 2 ? frames.slice(INNER_FRAMES, -1) : [];
    const shown = hidden.length > 0 ? [...frames.slice(0, INNER_FRAMES), frames.at(-1)!] : frames;
    return shown.reduce<Excerpt | null>((inner, { step }, index) => {
      const lines = annotate(this.reading, this.#instant, step, this.#mood(index), this.#opener(0));
      const rows = inOrder(lines);
      if (inner) rows.findLast(({ mood }) => mood)!.calls.push(inner);
      const reach = frames.length === 1 ? REACH_ALONE : (REACH[index] ?? 0);
      const excerpt = this.#excerpt(step, foldAround(rows, reach, index === 0));
      const isBelowFold = hidden.length > 0 && index === INNER_FRAMES - 1;
      return isBelowFold ? { ...excerpt, folded: describeFolded(hidden) } : excerpt;
    }, null)!;
  }

  #mood(index: number): Mood {
    const { recording } = this.reading;
    if (index + this.depth > 0) return 'waiting';
    if (this.now === recording.lastStep && recording.error) return 'thrown';
    return recording.siteAt(this.now).kind === 'end' ? 'ended' : 'running';
  }

  #excerpt(step: number, rows: Excerpt['rows']): Excerpt {
    const { id, name, scope } = this.reading.recording.stack.frameAt(step);
    return { frame: id, step, name, file: scope.file, given: this.#given(step), rows };
  }

  #given(step: number): string {
    const [first] = presentSteps(this.reading.recording, step);
    return argumentsOf(this.reading, first).join(', ');
  }
}

function inOrder(lines: ReadonlyMap<number, LineRow>): LineRow[] {
  return [...lines.values()].sort((a, b) => a.line - b.line);
}

/** A callback shares its line with its caller. */
function merged(inner: LineRow | undefined, outer: LineRow): LineRow {
  if (!inner) return outer;
  return { ...outer, ...inner, notes: [...inner.notes, ...outer.notes] };
}

function describeFolded(frames: readonly Frame[]): string {
  const names = new Set(frames.map(({ name }) => name));
  return `${counted(frames.length, 'more call')}${names.size === 1 ? ` of ${frames[0].name}` : ''}`;
}

/** Where a click on a line goes: to its step in this call, or else to the nearest time that it runs. */
export function stepOnLine(
  { recording }: Reading,
  from: number,
  file: number,
  line: number,
): number | null {
  const isOn = (site: Frame['site']): boolean =>
    site.file === file && site.line === line && site.kind !== 'end';
  const inCall = findOwn(recording, from, 1, isOn);
  return inCall ?? recording.findStep(from, 1, isOn) ?? recording.findStep(from + 1, -1, isOn);
}
