import { NONE } from '#lib/trace/format.ts';
import type { Site } from '#lib/trace/program.ts';
import { calleeStep, endOf } from '#lib/trace/query/calls.ts';
import type { Direction, Recording } from '#lib/trace/query/recording.ts';
import { frameScope } from '#lib/trace/query/stack.ts';
import { stepBackOver } from '#lib/trace/query/stepping.ts';

/** A search for a frame's step gives up after this many steps of other calls of its function. */
const MOST_MISSES = 2000;

/** The nearest step beyond `step` that its own frame takes, at a site that passes a test. */
export function findOwn(
  recording: Recording,
  step: number,
  direction: Direction,
  passes: (site: Site) => boolean = () => true,
): number | null {
  const { stack, program } = recording;
  const { id, scope } = stack.frameAt(step);
  const isWanted = (site: Site): boolean =>
    site.file === scope.file && passes(site) && frameScope(program, site.scope) === scope;
  const called = stack.firstCallerOf(id);
  let misses = 0;
  for (const at of recording.stepsBeyond(step, direction, isWanted)) {
    if (stack.frameId(at) === id) return at;
    if (at <= called || ++misses > MOST_MISSES) break;
  }
  return null;
}

/** The step that a frame takes after this one, or null if this is its last. */
export function nextOwn(recording: Recording, step: number): number | null {
  const { stack, steps } = recording;
  const { id, scope } = stack.frameAt(step);
  if (scope.suspends) return findOwn(recording, step, 1, ({ kind }) => kind !== 'end');
  const next = endOf(recording, step);
  return next < steps && stack.frameId(next) === id ? next : null;
}

/** The step by which a statement has finished, which is `steps` if it never does. */
export function finishOf(recording: Recording, step: number): number {
  const next = nextOwn(recording, step);
  if (next !== null) return next;
  const { scope, site } = recording.stack.frameAt(step);
  const text = recording.program.files[site.file].text.slice(site.start, site.end);
  // No step tells when a function's last line has stopped waiting.
  if (scope.suspends && /\b(await|yield)\b/.test(text))
    return recording.lastStep + Number(scope.kind !== 'module');
  return endOf(recording, step);
}

export function previousOwn(recording: Recording, step: number): number | null {
  const { stack } = recording;
  const { id, scope } = stack.frameAt(step);
  // Timers and promise jobs may have run between the last statement and the end.
  if (scope.suspends || recording.siteAt(step).kind === 'end') return findOwn(recording, step, -1);
  const previous = stepBackOver(recording, step);
  return previous < step && stack.frameId(previous) === id ? previous : null;
}

/** Whether `step` is taken inside a call that the statement at `caller` made. */
export function isInside({ stack }: Recording, caller: number, step: number): boolean {
  return step > caller && calleeStep(stack, caller, step) !== NONE;
}

export function isInBody({ bodyStart, bodyEnd }: Site, other: Site): boolean {
  return other.kind !== 'end' && bodyStart <= other.start && other.start < bodyEnd;
}

/**
 * A frame's steps up to `last`, in order, with each loop folded to its present pass. A loop that is
 * at its test, or over, keeps the pass that it has just made.
 */
export function presentSteps(recording: Recording, last: number): number[] {
  const kept = [last];
  for (;;) {
    const [step, later] = [kept.at(-1)!, kept.at(-2)];
    const site = recording.siteAt(step);
    const previous = previousOwn(recording, step);
    if (previous === null) break;
    const before = recording.siteAt(previous);
    const endsPass =
      site.kind === 'test' && (later === undefined || !isInBody(site, recording.siteAt(later)));
    const isEarlier = ({ start, kind }: Site): boolean =>
      start < site.start || (start === site.start && site.kind === 'test' && kind !== 'test');
    const next =
      isEarlier(before) || (endsPass && isInBody(site, before))
        ? previous
        : findOwn(recording, step, -1, isEarlier);
    if (next === null) break;
    kept.push(next);
  }
  return kept.reverse();
}

/** A line's next step in the call that takes `from`, or else the nearest time that it runs at all. */
export function stepOnLine(
  recording: Recording,
  from: number,
  file: number,
  line: number,
): number | null {
  const isOn = (site: Site): boolean =>
    site.file === file && site.line === line && site.kind !== 'end';
  const inCall = findOwn(recording, from, 1, isOn);
  return inCall ?? recording.findStep(from, 1, isOn) ?? recording.findStep(from + 1, -1, isOn);
}
