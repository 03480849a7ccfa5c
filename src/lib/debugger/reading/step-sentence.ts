import { listed } from '#lib/table/words.ts';
import { NONE } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { argumentsOf, taskOf } from './call-words.ts';
import type { Deed } from './deed.ts';
import { advanceDeeds, deedsOf, finishOf } from './deeds.ts';
import { isInside, previousOwn } from './own-steps.ts';
import { type Reading, textOf } from './reading.ts';
import { code, isNameless } from './words.ts';

const MOST_CLAUSES = 2;

/** What a statement does, where it leaves no trace. */
const PLAIN_DEEDS: readonly [RegExp, string][] = [
  [/^(\w+:\s*)*(for|while|do)\b/, 'began a loop'],
  [/^(export\s+)?(default\s+)?(abstract\s+)?class\s+([\w$]+)[^]*/, 'defined the class `$4`'],
  [/^switch\b/, 'chose a case'],
  [/^try\b/, 'began a `try`'],
  [/^break\b/, 'broke out'],
  [/^continue\b/, 'cut this pass short'],
];

/** What happened between the stop before a step and the step, as a clause. It may be empty. */
export function describePast(reading: Reading, step: number): string {
  const { recording, focus } = reading;
  const stop = focus.beyond(step, -1);
  if (stop === null) return isFirstOfMain(recording, step) ? 'nothing has run yet' : '';
  if (recording.machine?.isRest(stop)) return describeTask(reading, step);
  const own = previousOwn(recording, step);
  const hasWaited = own !== null && own < stop && !isInside(recording, own, stop);
  if (hasWaited && recording.stack.frameAt(step).scope.suspends) {
    const name = code(recording.stack.frameAt(step).name);
    return `${name} went on: ${describeLine(reading, own, step)}`;
  }
  if (isInside(recording, stop, step)) return describeCall(reading, stop, step);
  const clauses = [describeLine(reading, stop, step), ...describeCaller(reading, stop, step)];
  const advance = advanceDeeds(reading, step).map(({ clause }) => clause);
  if (advance.length > 0) clauses.push(`the loop ${listed(advance)}`);
  const caller = newCallerOf(reading, step);
  if (caller !== null) clauses.splice(1, 2, describeCall(reading, caller, step));
  return clauses.join(', and ') + describeVerdict(recording, stop, step);
}

function isFirstOfMain(recording: Recording, step: number): boolean {
  return recording.findStep(-1, 1, ({ file }) => file === 0) === step;
}

/** The line that has just made the call whose first step this is, if it is one that can be seen. */
function newCallerOf({ recording, focus }: Reading, step: number): number | null {
  const caller = recording.stack.callerOf(step);
  if (caller === NONE || previousOwn(recording, step) !== null) return null;
  return focus.has(caller) && !recording.machine?.isRest(caller) ? caller : null;
}

export function describeNext(reading: Reading, step: number): string {
  const { recording, focus } = reading;
  const { stack } = recording;
  const frame = stack.frameAt(step);
  const stop = focus.beyond(step, -1);
  const isSameLine =
    stop !== null &&
    stack.frameId(stop) === frame.id &&
    stack.siteAt(stop).line === frame.site.line;
  const what =
    frame.site.kind === 'test' ? 'the test on line' : isSameLine ? 'the rest of line' : 'line';
  const isNamed =
    stop === null ||
    isNameless(frame.scope.name) ||
    newCallerOf(reading, step) !== null ||
    stack.frameId(stop) === frame.id ||
    isInside(recording, stop, step);
  const where = isNamed || frame.scope.kind !== 'function' ? '' : `, in ${code(frame.name)}`;
  return `Next: ${what} ${frame.site.line}${where}.`;
}

/** What came of a guard that has just answered. */
function describeVerdict(recording: Recording, stop: number, step: number): string {
  const task = taskOf(recording, stop);
  if (task?.role !== 'guard' || taskOf(recording, step)?.frame === task.frame) return '';
  const verdict = recording.stack.resultOf(task.frame) ? 'passes' : 'fails';
  return `, so the guard ${code(task.name)} ${verdict}`;
}

function describeTask({ recording }: Reading, step: number): string {
  const task = taskOf(recording, step);
  if (!task) return '';
  return `the machine ${task.role === 'guard' ? 'tries' : 'runs'} the ${task.role} ${code(task.name)}`;
}

function describeCall(reading: Reading, caller: number, step: number): string {
  const { recording } = reading;
  const { name, site, scope } = recording.stack.frameAt(step);
  const line = `line ${recording.siteAt(caller).line}`;
  if (site.kind === 'field')
    return `${line} began to set up the fields of ${code(scope.className)}`;
  const given = argumentsOf(reading, step).slice(0, 3).map(code);
  const callee = isNameless(scope.name) ? 'its callback' : code(name);
  return `${line} called ${callee}${given.length > 0 ? ` with ${listed(given)}` : ''}`;
}

function describeLine(reading: Reading, step: number, now: number): string {
  const { recording } = reading;
  const line = `line ${recording.siteAt(step).line}`;
  if (finishOf(recording, step) > now) return `${line} is waiting`;
  return tell(line, deedsOf(reading, step, now)) || `${line} ${plainDeed(recording, step)}`;
}

/** The line that a return has let finish. */
function describeCaller(reading: Reading, stop: number, step: number): string[] {
  const { recording, focus } = reading;
  const { stack } = recording;
  for (let at = stack.callerOf(stop), depth = 0; at !== NONE && depth < 50; depth++) {
    if (finishOf(recording, at) > step || recording.machine?.isRest(at)) break;
    const deeds = focus.isWrapper(at) ? [] : deedsOf(reading, at, step, true);
    const told = tell(
      `line ${recording.siteAt(at).line}`,
      deeds.filter(({ kind }) => kind !== 'result' && kind !== 'throw'),
    );
    if (told) return [told];
    at = stack.callerOf(at);
  }
  return [];
}

function tell(line: string, deeds: readonly Deed[]): string {
  const cards = deeds.find(({ kind }) => kind === 'cards');
  if (cards) return `on ${line}, ${cards.clause}`;
  const weighty = deeds.filter(({ clause }) => !clause.startsWith('got '));
  const told = (weighty.length > 0 ? weighty : deeds).slice(-MOST_CLAUSES);
  return told.length > 0 ? `${line} ${listed(told.map(({ clause }) => clause))}` : '';
}

function plainDeed(recording: Recording, step: number): string {
  const text = textOf(recording, recording.siteAt(step));
  const found = PLAIN_DEEDS.find(([pattern]) => pattern.test(text));
  if (!found) return `ran ${code(text.replace(/;$/, ''))}`;
  return found[0].exec(text)![0].replace(...found);
}
