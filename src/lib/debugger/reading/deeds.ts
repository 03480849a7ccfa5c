import { remembered } from '#lib/table/remembered.ts';
import { NONE } from '#lib/trace/format.ts';
import type { Program, Site } from '#lib/trace/program.ts';
import { calleeStep, callsOf, endOf } from '#lib/trace/query/calls.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, Ref, type Value } from '#lib/trace/query/values.ts';
import { cardDeeds } from './card-deeds.ts';
import type { Deed } from './deed.ts';
import { isInBody, nextOwn, previousOwn } from './own-steps.ts';
import { isPrinter, printDeeds } from './print-deeds.ts';
import { type Reading, textOf, valueAt } from './reading.ts';
import { code, isNameless } from './words.ts';
import { type WriteDeed, writesBetween, WriteTeller } from './write-deeds.ts';

const MOST_RESULTS = 2;
const MOST_WRITES = 4;
const MOST_KEPT = 2000;

const kept = remembered((_: Reading) => new Map<string, Deed[]>());
const hasSteps = remembered((program: Program) =>
  remembered((site: Site) =>
    program.sites.some((other) => other.file === site.file && isInBody(site, other)),
  ),
);

/** The step by which a statement has finished, which is `steps` if it never does. */
export function finishOf(recording: Recording, step: number): number {
  return nextOwn(recording, step) ?? endOf(recording, step);
}

export function isForEach(recording: Recording, site: Site): boolean {
  return site.bodyStart < site.bodyEnd && /^(\w+:\s*)*for\b[^;]*$/.test(textOf(recording, site));
}

export function isCondition(recording: Recording, site: Site): boolean {
  if (site.kind === 'test') return !isForEach(recording, site);
  return site.bodyStart < site.bodyEnd && /^if\b/.test(textOf(recording, site));
}

/**
 * What the statement at `step` has done by the step `now`. With `isOpen`, what its calls did is
 * left for their own lines to tell.
 */
export function deedsOf(reading: Reading, step: number, now: number, isOpen = false): Deed[] {
  const finish = finishOf(reading.recording, step);
  if (now < finish) return step < now ? results(reading, step, now, []) : [];
  const [known, key] = [kept(reading), `${step} ${isOpen}`];
  if (known.size > MOST_KEPT) known.clear();
  return known.get(key) ?? known.set(key, finished(reading, step, finish, isOpen)).get(key)!;
}

function finished(reading: Reading, step: number, finish: number, isOpen: boolean): Deed[] {
  const { recording } = reading;
  const end = Math.min(endOf(recording, step), finish);
  const thrown = throwDeeds(reading, step, finish);
  const assigned = assignmentsOf(reading, step).slice(0, MOST_WRITES);
  const outcome =
    thrown.length > 0 ? thrown : [...branch(reading, step), ...returned(reading, step)];
  const all = writesBetween(recording, step, end);
  const own = all.filter((write) => recording.writes.stepResponsible(write) === step);
  const isOwn = own.some((write) => recording.heap.objectWritten(write));
  const cards = !isOpen || isOwn ? cardsMoved(reading, step, end) : [];
  const prints = !isOpen || isPrinter(recording, step) ? printDeeds(reading, step, end) : [];
  const told = [...assigned, ...outcome];
  const isTold = cards.length > 0 || /[.[]/.test(recording.siteAt(step).assigns);
  const writes = isOpen
    ? own
    : all.filter((write) => recording.writes.stepResponsible(write) >= step);
  const changes = isTold ? [] : new WriteTeller(reading, step, end).changes(writes).slice(-2);
  const given =
    isOpen || outcome.length > 0 || cards.length > 0 ? [] : results(reading, step, end, told);
  return [...given, ...assigned, ...cards, ...changes, ...prints, ...outcome];
}

/** What a stretch of steps did that can be seen from outside it. */
export function effectsOf(reading: Reading, step: number, end: number): Deed[] {
  const seen = [...cardsMoved(reading, step, end), ...printDeeds(reading, step, end)];
  if (seen.length > 0) return seen;
  const writes = writesBetween(reading.recording, step, end);
  const viewpoint =
    writes.length > 0 ? reading.recording.writes.stepResponsible(writes.at(-1)!) : step;
  return new WriteTeller(reading, step, end).changes(writes, viewpoint).slice(-1);
}

/** The writes that a statement's own text asks for. */
export function assignmentsOf(reading: Reading, step: number): WriteDeed[] {
  const { recording } = reading;
  const site = recording.siteAt(step);
  if (!site.assigns) return [];
  const finish = finishOf(recording, step);
  const own = writesBetween(recording, step, finish).filter(
    (write) => recording.writes.stepResponsible(write) === step,
  );
  const next = nextOwn(recording, step);
  const advance = next === null ? [] : advanceWrites(recording, next);
  const writes = own.filter((write) => !advance.includes(write));
  return new WriteTeller(reading, step, finish).assigned(writes, site.assigns);
}

/** A loop's `i++` has no step of its own. It makes the last writes before the next test. */
function advanceWrites(recording: Recording, test: number): number[] {
  const site = recording.siteAt(test);
  const { text } = recording.program.files[site.file];
  const advance = text.slice(site.end, site.bodyStart);
  const previous =
    site.kind === 'test' && /^\s*;\s*[^\s)]/.test(advance) && previousOwn(recording, test);
  if (previous === false || previous === null || !isInBody(site, recording.siteAt(previous)))
    return [];
  const { writes } = recording;
  const own = writesBetween(recording, previous, test).filter(
    (write) => writes.stepResponsible(write) === previous,
  );
  return own.slice(-site.assigns.split(' ').length);
}

/** What a loop's `i++` did on the way to a test. */
export function advanceDeeds(reading: Reading, test: number): Deed[] {
  const { recording } = reading;
  const writes = advanceWrites(recording, test);
  return new WriteTeller(reading, test, test).assigned(writes, recording.siteAt(test).assigns);
}

function cardsMoved(reading: Reading, step: number, end: number): Deed[] {
  const { recording, run } = reading;
  if (!run.exhibit.setup?.table) return [];
  const changes = writesBetween(recording, step, end).filter((write) =>
    recording.heap.objectWritten(write),
  );
  // In `hand.push(take())`, the table at the next step shows the outer statement's work too.
  const isAlone = changes.every((write) => recording.writes.stepResponsible(write) >= step);
  const isLong = recording.timeOf(end) - recording.timeOf(step) > changes.length * 100 + 400;
  return (changes.length > 0 || isLong) && isAlone ? cardDeeds(reading, step, end) : [];
}

function branch({ recording }: Reading, step: number): Deed[] {
  const site = recording.siteAt(step);
  const takesItem = isForEach(recording, site);
  if (!(takesItem || isCondition(recording, site)) || !hasSteps(recording.program)(site)) return [];
  const next = nextOwn(recording, step);
  const passed = next !== null && isInBody(site, recording.siteAt(next));
  if (takesItem) {
    return passed ? [] : [{ kind: 'loop', note: 'no more', clause: 'found no more items' }];
  }
  const kind = passed ? 'true' : 'false';
  const ending = site.kind === 'test' && !passed ? ', so the loop is over' : '';
  return [{ kind, note: kind, clause: `found its condition ${kind}${ending}` }];
}

function returned(reading: Reading, step: number): Deed[] {
  const { recording } = reading;
  const site = recording.siteAt(step);
  const returns = site.kind === 'arrow' || /^return\b/.test(textOf(recording, site));
  // A `finally` may yet change its mind.
  if (!returns || nextOwn(recording, step) !== null) return [];
  const value = recording.stack.resultOf(recording.stack.frameId(step));
  if (value === ABSENT || (value === undefined && site.kind === 'arrow')) return [];
  if (/^return\s*;?$/.test(textOf(recording, site))) {
    return [{ kind: 'result', note: 'returned', clause: 'returned' }];
  }
  return [result(reading, value, endOf(recording, step), '')];
}

export function result(reading: Reading, value: Value, step: number, name: string): Deed {
  const text = valueAt(reading, value, step);
  const shown = text.startsWith('a ') ? text : code(text);
  return {
    kind: 'result',
    note: `${name || 'returned'} ${name && '→ '}${text}`,
    clause: name ? `got ${shown} from ${code(name)}` : `returned ${shown}`,
    object: value instanceof Ref ? value.id : undefined,
  };
}

/** What a statement's calls have returned, unless a write already says so. */
function results(reading: Reading, step: number, end: number, told: readonly Deed[]): Deed[] {
  const { stack } = reading.recording;
  const calls = callsOf(
    reading.recording,
    step,
    Math.min(end + 1, reading.recording.steps),
    MOST_RESULTS + 1,
  );
  if (calls.length > MOST_RESULTS) return [];
  return calls.flatMap((call) => {
    const [{ name, suspends }, value] = [stack.scopeOf(call.frame), stack.resultOf(call.frame)];
    const isField = stack.siteAt(call.first).kind === 'field';
    if (call.end > end || isNameless(name) || suspends || isField) return [];
    if (value === undefined || value === ABSENT) return [];
    const text = valueAt(reading, value, Math.min(call.end, end));
    const isTold = call === calls.at(-1) && told.some(({ note }) => note.endsWith(` = ${text}`));
    return isTold ? [] : result(reading, value, call.end, name);
  });
}

function throwDeeds(reading: Reading, step: number, finish: number): Deed[] {
  const { recording } = reading;
  const { stack } = recording;
  const escapes = (from: number): boolean => {
    const callee = calleeStep(stack, step, from);
    return callee !== NONE && stack.resultOf(stack.frameId(callee)) === ABSENT;
  };
  const thrown = recording.throws.findLast(
    (one) => one.next === finish && (one.step === step || escapes(one.step)),
  );
  if (!thrown) return [];
  const text =
    thrown.value instanceof Ref ? thrown.value.type.name : valueAt(reading, thrown.value, finish);
  const verb = thrown.step === step ? 'threw' : 'was cut short by';
  return [{ kind: 'throw', note: `${verb} ${text}`, clause: `${verb} ${code(text)}` }];
}
