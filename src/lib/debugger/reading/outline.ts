import { waitsForMove } from '#lib/debugger/state/run.ts';
import { isBench } from '#lib/trace/bench.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import type { Excerpts } from './excerpts.ts';
import type { Excerpt, LineRow, StateRow, TaskRow } from './rows.ts';
import { handedOn, tasksAfter } from './tasks.ts';

/** What the source shows at a step: a transition's guards and actions, or else the calls alone. */
export interface Outline {
  readonly title: string;
  /** The file that matters most here. */
  readonly file: number;
  readonly tasks: readonly (TaskRow | StateRow)[];
  readonly calls: readonly Excerpt[];
}

/** A plain listing looks no further out than this. */
const MOST_FRAMES = 100;

export function outlineOf(excerpts: Excerpts): Outline {
  const { recording, focus } = excerpts.reading;
  const frames = recording.stack.at(excerpts.instant.now).slice(excerpts.viewing.depth);
  // The line before which the Bench was visited has not made its calls.
  frames.splice(frames.findIndex(({ scope }) => isBench(scope)) + 1 || Infinity);
  const rest = frames.at(-1)!.scope.kind === 'machine' ? frames.pop()!.step : null;
  if (frames.length === 0) return transitionTo(excerpts, rest!);
  const outermost = frames.findLastIndex(({ step }) => !focus.isWrapper(step));
  const isHandedOn = frames.slice(0, outermost + 1).some(({ step }) => focus.has(step));
  const shown = isHandedOn ? frames.slice(0, outermost + 1) : frames;
  const names = shown.filter(({ scope }) => scope.kind === 'function').map(({ name }) => name);
  const title = (names.length > 2 ? ['…', names[1], names[0]] : names.reverse()).join(' › ');
  const [{ file }, calls] = [frames[0].site, [excerpts.stack(shown)]];
  const tasks = rest === null ? [] : tasksAfter(excerpts, rest, false);
  const running = tasks.pop();
  if (!running) return { title, file, tasks, calls };
  return { title, file, tasks: [...tasks, { ...running, calls }], calls: [] };
}

function transitionTo(excerpts: Excerpts, rest: number): Outline {
  const { recording, run } = excerpts.reading;
  const machine = recording.machine!;
  const stateAt = (step: number): string => machine.positionAt(step).active.join(', ');
  const last = machine.rests.indexOf(rest);
  // A game that waits for a move shows the whole of the last one.
  const span = waitsForMove(run, rest) && !machine.plays.includes(machine.rests[last - 1]) ? 2 : 1;
  const rests = machine.rests.slice(Math.max(last - span, 0), last + 1);
  const stateRow = (step: number): StateRow => ({
    ...{ kind: 'state', name: stateAt(step), step },
    isCurrent: step === excerpts.instant.now,
  });
  const passed = rests
    .slice(1)
    .flatMap((step, from) => [...tasksAfter(excerpts, rests[from], true), stateRow(step)]);
  const file = passed.flatMap((row) => (row.kind === 'task' ? row.calls : [])).at(-1)?.file ?? 0;
  const tasks = passed.length > 0 ? passed : [stateRow(rest)];
  return { title: rests.map(stateAt).join(' → '), file, tasks, calls: [] };
}

/** For a plain listing: the lines of a file that calls in progress, or the last transition, ran. */
export function listedLines(excerpts: Excerpts, file: number): Map<number, LineRow> {
  const { stack, machine } = excerpts.reading.recording;
  const [{ now }, { depth = 0 }] = [excerpts.instant, excerpts.viewing];
  const frames = stack.at(now, depth + MOST_FRAMES).slice(depth);
  const rest = machine?.isRest(now) ? machine.previousRest(now) : null;
  const tasks =
    rest === null ? [] : excerpts.callsIn(rest).flatMap((call) => handedOn(excerpts, call));
  const rows = new Map<number, LineRow>();
  const seen = new Set<Frame['scope']>();
  for (const [index, frame] of [
    ...frames,
    ...tasks.map(({ last }) => stack.frameAt(last)),
  ].entries()) {
    if (frame.site.file !== file || seen.has(frame.scope)) continue;
    seen.add(frame.scope);
    const mood = index < frames.length ? excerpts.moodOf(index) : undefined;
    const lines = excerpts.lines(frame.step, mood);
    const given = frame.scope.kind === 'function' && excerpts.given(frame.step);
    const { line } = frame.scope;
    const head: LineRow = lines.get(line) ?? { kind: 'line', line, notes: [], calls: [] };
    if (given)
      lines.set(line, {
        ...head,
        notes: [{ kind: 'write', text: given, isNew: false }, ...head.notes],
      });
    for (const row of lines.values()) rows.set(row.line, merged(rows.get(row.line), row));
  }
  return rows;
}

/** A callback shares its line with its caller. */
function merged(inner: LineRow | undefined, outer: LineRow): LineRow {
  return inner ? { ...outer, ...inner, notes: [...inner.notes, ...outer.notes] } : outer;
}
