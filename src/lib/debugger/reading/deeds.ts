import { remembered } from '#lib/trace/query/remembered.ts';
import { endOf } from '#lib/trace/query/calls.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Deed } from './deed.ts';
import { outcomeOf, resultDeeds } from './outcome-deeds.ts';
import { finishOf, isInBody, nextOwn, previousOwn } from './own-steps.ts';
import { printDeeds } from './print-deeds.ts';
import { type Reading, tableDeeds } from './reading.ts';
import { advanceOf, callingLoopAfter, isPrinter } from './statements.ts';
import { type WriteDeed, WriteTeller } from './write-deeds.ts';
import { targetOf, writesBetween, writesBy } from './writes-of.ts';

const MOST_WRITES = 4;
const MOST_KEPT = 2000;

const kept = remembered((_: Reading) => new Map<string, Deed[]>());

/**
 * What the statement at `step` has done by the step `now`. With `isOpen`, what its calls did is
 * left for their own lines to tell.
 */
export function deedsOf(reading: Reading, step: number, now: number, isOpen = false): Deed[] {
  const finish = finishOf(reading.recording, step);
  if (now < finish) return step < now && !isOpen ? resultDeeds(reading, step, now, []) : [];
  const [known, key] = [kept(reading), `${step} ${isOpen}`];
  if (known.size > MOST_KEPT) known.clear();
  return known.get(key) ?? known.set(key, finished(reading, step, finish, isOpen)).get(key)!;
}

function finished(reading: Reading, step: number, finish: number, isOpen: boolean): Deed[] {
  const { recording } = reading;
  const end = Math.min(endOf(recording, step), finish);
  const assigned = assignmentsOf(reading, step);
  const outcome = outcomeOf(reading, step, finish);
  if (callingLoopAfter(recording, step)) return [...assigned, ...outcome];
  // What the Bench did before the statement is not the statement's doing.
  const from = recording.isOnBench(step) ? step : recording.afterBench(step);
  const writes = isOpen
    ? writesBy(recording, step, end)
    : writesBetween(recording, from, end).filter(
        (write) => recording.writes.stepResponsible(write) >= step,
      );
  const isIdle = isOpen && !writes.some((write) => recording.heap.objectWritten(write));
  const onTable = isIdle ? [] : tableChanges(reading, step, end, from);
  const prints = !isOpen || isPrinter(recording, step) ? printDeeds(reading, from, end) : [];
  const isTold = onTable.length > 0 || assigned.some(({ place }) => /[.[]/.test(place!));
  const changes = isTold ? [] : new WriteTeller(reading, step, end).changes(writes);
  const hasSaidEnough = isOpen || outcome.length > 0 || onTable.length > 0;
  const results = hasSaidEnough ? [] : resultDeeds(reading, step, end, assigned);
  return [
    ...results,
    ...assigned.slice(0, MOST_WRITES),
    ...onTable,
    ...changes,
    ...prints,
    ...outcome,
  ];
}

/** What a stretch of steps did that can be seen from outside it. */
export function effectsOf(reading: Reading, step: number, end: number): Deed[] {
  const { recording } = reading;
  const seen = [...tableChanges(reading, step, end), ...printDeeds(reading, step, end)];
  const writes = seen.length > 0 ? [] : writesBetween(recording, step, end);
  if (writes.length === 0) return seen;
  const viewpoint = recording.writes.stepResponsible(writes.at(-1)!);
  return new WriteTeller(reading, step, end).changes(writes, viewpoint);
}

/** The writes that a statement's own text asks for. */
export function assignmentsOf(reading: Reading, step: number): WriteDeed[] {
  const { recording } = reading;
  const { assigns } = recording.siteAt(step);
  if (!assigns) return [];
  const [finish, next] = [finishOf(recording, step), nextOwn(recording, step)];
  const advance = next === null ? [] : advanceWrites(recording, next);
  const writes = writesBy(recording, step, finish).filter((write) => !advance.includes(write));
  return new WriteTeller(reading, step, finish).assigned(writes, assigns);
}

/** What a loop's `i++` did on the way to a test. */
export function advanceDeeds(reading: Reading, test: number): Deed[] {
  const { recording } = reading;
  const writes = advanceWrites(recording, test);
  return new WriteTeller(reading, test, test).assigned(writes, recording.siteAt(test).assigns);
}

/** A loop's `i++` has no step of its own. It makes the last write to `i` before the next test. */
function advanceWrites(recording: Recording, test: number): number[] {
  const site = recording.siteAt(test);
  const previous = site.kind === 'test' && site.assigns ? previousOwn(recording, test) : null;
  if (previous === null || !isInBody(site, recording.siteAt(previous))) return [];
  const advance = advanceOf(recording, site);
  const writes = writesBy(recording, previous, test);
  return site.assigns
    .split(' ')
    .filter((target) => advance.includes(target.replace(']', '')))
    .flatMap((target) => writes.findLast((write) => targetOf(recording, write) === target) ?? [])
    .sort((a, b) => a - b);
}

function tableChanges(reading: Reading, step: number, end: number, from = step): Deed[] {
  const { recording, run } = reading;
  if (!run.exhibit.setup?.table) return [];
  const writes = writesBetween(recording, from, end);
  const changes = writes.filter((write) => recording.heap.objectWritten(write));
  const sawAll = writes.length === recording.timeOf(end) - recording.timeOf(from);
  // In `hand.push(take())`, the table at the next step shows the outer statement's work too.
  const isAlone = changes.every((write) => recording.writes.stepResponsible(write) >= step);
  return (changes.length > 0 || !sawAll) && isAlone ? tableDeeds(reading, from, end) : [];
}
