import { listed } from '#lib/text/phrases.ts';
import { isBench } from '#lib/trace/bench.ts';
import { NONE } from '#lib/trace/format.ts';
import { fileName } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { argumentsOf, receiverOf, taskOf } from './call-words.ts';
import type { Deed } from './deed.ts';
import { advanceDeeds, deedsOf } from './deeds.ts';
import { finishOf, isInside, nextOwn, previousOwn } from './own-steps.ts';
import type { Reading } from './reading.ts';
import { callingLoopAfter, isSwitch, textOf } from './statements.ts';
import { spoken } from './value-words.ts';
import { code, isNameless } from './code-in-sentences.ts';

const MOST_CLAUSES = 2;
const MOST_RETURNS = 50;
const MOST_ARGUMENTS = 3;

/** What a statement does, where it leaves no trace. */
const PLAIN_DEEDS: readonly [RegExp, string][] = [
  [/^(\w+:\s*)*(for|while|do)\b/, 'began a loop'],
  [/^(export\s+)?(default\s+)?(abstract\s+)?class\s+([\w$]+)[^]*/, 'defined the class `$4`'],
  [/^try\b/, 'began a `try`'],
  [/^break\b/, 'broke out'],
  [/^continue\b/, 'skipped the rest of the loop’s body'],
];

/** The stop that the sentence starts from. After a leap over calls, that is the line that made them. */
export function stopBefore(
  { recording, focus }: Reading,
  step: number,
  hasLeapt: boolean,
): number | null {
  const own = hasLeapt ? previousOwn(recording, step) : null;
  return own !== null && finishOf(recording, own) === step ? own : focus.beyond(step, -1);
}

/** What happened between an earlier stop and a step, as a clause. It may be empty. */
export function describePast(reading: Reading, stop: number | null, step: number): string {
  const { recording } = reading;
  if (stop === null) return describeStart(reading, step);
  if (recording.machine?.isRest(stop)) return describeTask(reading, step);
  const own = previousOwn(recording, step);
  const hasWaited =
    own !== null &&
    finishOf(recording, own) === step &&
    own < stop &&
    !isInside(recording, own, stop);
  if (hasWaited && recording.siteAt(step).kind !== 'end') {
    const name = code(recording.stack.frameAt(step).name);
    return `${name} went on: ${describeLine(reading, own, step)}`;
  }
  if (isInside(recording, stop, step)) return describeCall(reading, stop, step);
  const caller = newCallerOf(reading, step);
  const advance = advanceDeeds(reading, step).map(({ clause }) => clause);
  const clauses = [describeLine(reading, stop, step), ...describeCallers(reading, stop, step)];
  if (advance.length > 0) clauses.push(`the loop ${listed(advance)}`);
  if (caller !== null) clauses.push(describeCall(reading, caller, step));
  const last = clauses.length > 1 ? `, and ${clauses.pop()}` : '';
  return clauses.join(', ') + last + describeVerdict(recording, stop, step);
}

function describeStart(reading: Reading, step: number): string {
  const { recording } = reading;
  if (recording.findStep(-1, 1, ({ file }) => file === 0) === step) return 'nothing has run yet';
  const { name, scope } = recording.stack.frameAt(step);
  return scope.kind === 'function'
    ? `${code(name)} has been called${describeGiven(reading, step)}`
    : '';
}

/** The line that has just made the call whose first step this is, if it is one that can be seen. */
function newCallerOf({ recording, focus }: Reading, step: number): number | null {
  const caller = recording.stack.callerOf(step);
  if (caller === NONE || previousOwn(recording, step) !== null) return null;
  return focus.has(caller) && !recording.machine?.isRest(caller) ? caller : null;
}

export function describeNext(reading: Reading, stop: number | null, step: number): string {
  const { recording } = reading;
  const { stack } = recording;
  const frame = stack.frameAt(step);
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
  const isFromBench = isBench(recording.stack.frameAt(caller).scope);
  const line = isFromBench
    ? 'the Bench'
    : `line ${(callingLoopAfter(recording, caller) ?? recording.siteAt(caller)).line}`;
  if (site.kind === 'field')
    return `${line} began to set up the fields of ${code(scope.className)}`;
  const callee = isNameless(scope.name) ? 'its callback' : code(name);
  // A bare number would be looked for in the file on show.
  const { file } = recording.siteAt(caller);
  const isAway = file !== site.file && !isFromBench;
  const away = isAway ? ` of ${fileName(recording.program.files[file].path)}` : '';
  return `${line}${away} called ${callee}${describeGiven(reading, step)}`;
}

function describeGiven(reading: Reading, first: number): string {
  const given = argumentsOf(reading, first).slice(0, MOST_ARGUMENTS).map(code);
  const receiver = receiverOf(reading, first);
  return `${receiver && ` on ${spoken(receiver)}`}${given.length > 0 ? ` with ${listed(given)}` : ''}`;
}

/** A line by its number, and by its function too if it is in a file that is no longer on show. */
function lineName({ stack }: Recording, step: number, now: number): string {
  const { site, scope, name } = stack.frameAt(step);
  if (isBench(scope)) return 'the Bench';
  if (site.kind === 'arrow' && isNameless(scope.name)) return `the callback on line ${site.line}`;
  const isAway = site.file !== stack.siteAt(now).file && !isNameless(scope.name);
  return `line ${site.line}${isAway ? ` of ${code(name)}` : ''}`;
}

function describeLine(reading: Reading, step: number, now: number): string {
  const { recording } = reading;
  const line = lineName(recording, step, now);
  if (finishOf(recording, step) > now) return `${line} is waiting`;
  return tell(line, deedsOf(reading, step, now)) || `${line} ${plainDeed(recording, step)}`;
}

/** The returns that one return has set off, and then the line that they have let finish. */
function describeCallers(reading: Reading, stop: number, step: number): string[] {
  const { recording, focus } = reading;
  const { stack } = recording;
  const returned = (at: number): Deed | undefined =>
    deedsOf(reading, at, step, true).find(({ kind }) => kind === 'return');
  const returns: string[] = [];
  let [last, finished] = [returned(stop)?.note, ''];
  for (
    let at = stack.callerOf(stop), depth = 0;
    at !== NONE && !finished;
    at = stack.callerOf(at)
  ) {
    if (finishOf(recording, at) > step || recording.machine?.isRest(at)) break;
    // The end of a longer unwinding is out of reach, and its middle would mislead.
    if (++depth > MOST_RETURNS) return ['the calls that were waiting for it returned in turn'];
    if (focus.isWrapper(at)) continue;
    const [line, result] = [lineName(recording, at, step), returned(at)];
    // A value that is only handed on is no news.
    if (result && result.note !== last) returns.push(`${line} ${result.clause}`);
    last = result?.note ?? last;
    finished = tell(
      line,
      deedsOf(reading, at, step, true).filter(({ kind }) => kind !== 'return' && kind !== 'throw'),
    );
  }
  const told =
    returns.length > 2 ? [`${returns.length - 1} more calls returned`, returns.at(-1)!] : returns;
  return [...told, finished].filter(Boolean);
}

function tell(line: string, deeds: readonly Deed[]): string {
  const onTable = deeds.find(({ kind }) => kind === 'table');
  if (onTable) return `on ${line.replace('the callback on ', '')}, ${onTable.clause}`;
  const weighty = deeds.filter(({ kind }) => kind !== 'result');
  const told = (weighty.length > 0 ? weighty : deeds).slice(-MOST_CLAUSES);
  return told.length > 0 ? `${line} ${listed(told.map(({ clause }) => clause))}` : '';
}

function plainDeed(recording: Recording, step: number): string {
  const site = recording.siteAt(step);
  const text = textOf(recording, site);
  if (isSwitch(recording, site)) {
    const next = nextOwn(recording, step);
    const { start } = next === null ? site : recording.siteAt(next);
    return site.start < start && start < site.through ? 'chose a case' : 'found no case to run';
  }
  const found = PLAIN_DEEDS.find(([pattern]) => pattern.test(text));
  if (!found) return `ran ${code(text.replace(/;$/, ''))}`;
  return found[0].exec(text)![0].replace(...found);
}
