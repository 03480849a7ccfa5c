import { NONE } from '#lib/trace/format.ts';
import { calleeStep, callsOf, endOf } from '#lib/trace/query/calls.ts';
import { ABSENT, Ref, type Value } from '#lib/trace/query/values.ts';
import type { Deed } from './deed.ts';
import { isInBody, nextOwn } from './own-steps.ts';
import type { Reading } from './reading.ts';
import { conditionOf, hasBody, isCondition, isForEach, textOf } from './statements.ts';
import { spoken, valueAt } from './value-words.ts';
import { code, isNameless } from './code-in-sentences.ts';

const MOST_RESULTS = 2;
const LONGEST_CONDITION = 48;

/** How a statement ended: by a throw, by a return, or with the answer to its condition. */
export function outcomeOf(reading: Reading, step: number, finish: number): Deed[] {
  const thrown = throwDeed(reading, step, finish);
  return [thrown ?? branchDeed(reading, step) ?? returnDeed(reading, step) ?? []].flat();
}

function throwDeed(reading: Reading, step: number, finish: number): Deed | undefined {
  const { stack, throws } = reading.recording;
  const escapes = (from: number): boolean => {
    const callee = calleeStep(stack, step, from);
    return callee !== NONE && stack.resultOf(stack.frameId(callee)) === ABSENT;
  };
  const thrown = throws.findLast(
    (one) => one.next === finish && (one.step === step || escapes(one.step)),
  );
  if (!thrown) return undefined;
  const text =
    thrown.value instanceof Ref ? thrown.value.type.name : valueAt(reading, thrown.value, finish);
  const verb = thrown.step === step ? 'threw' : 'was cut short by';
  const { heap, writes } = reading.recording;
  const message =
    thrown.value instanceof Ref && heap.field(thrown.value, 'message', writes.timeOf(finish));
  const said = typeof message === 'string' && message ? `${text}: ${message}` : text;
  return { kind: 'throw', note: `${verb} ${text}`, clause: `${verb} ${code(said)}` };
}

function branchDeed({ recording }: Reading, step: number): Deed | undefined {
  const site = recording.siteAt(step);
  const takesItem = isForEach(recording, site);
  if (!(takesItem || isCondition(recording, site)) || !hasBody(recording, site)) return undefined;
  const next = nextOwn(recording, step);
  const passed = next !== null && isInBody(site, recording.siteAt(next));
  if (takesItem)
    return passed ? undefined : { kind: 'loop', note: '', clause: 'found no more items' };
  const kind = passed ? 'true' : 'false';
  const text = conditionOf(recording, site);
  const what = text && text.length <= LONGEST_CONDITION ? code(text) : 'its condition';
  const ending = site.kind === 'test' && !passed ? ', so the loop is over' : '';
  // A bare name or field may hold an object or a number, and not true or false at all.
  const verdict = /^[\w$#.?[\]]+$/.test(text) ? `that ${what} counts as` : what;
  return { kind, note: kind, clause: `found ${verdict} ${kind}${ending}` };
}

function returnDeed(reading: Reading, step: number): Deed | undefined {
  const { recording } = reading;
  const site = recording.siteAt(step);
  const returns = site.kind === 'arrow' || /^return\b/.test(textOf(recording, site));
  // A `finally` may yet change its mind.
  if (!returns || nextOwn(recording, step) !== null) return undefined;
  const value = recording.stack.resultOf(recording.stack.frameId(step));
  if (value === ABSENT || (value === undefined && site.kind === 'arrow')) return undefined;
  if (value === undefined) return { kind: 'return', note: 'returned', clause: 'returned' };
  const text = valueAt(reading, value, endOf(recording, step));
  return {
    kind: 'return',
    note: `returned ${text}`,
    clause: `returned ${spoken(text)}`,
    object: idOf(value),
  };
}

/** What a statement's calls have returned by the step `end`, unless one of its writes says so. */
export function resultDeeds(
  reading: Reading,
  step: number,
  end: number,
  writes: readonly Deed[],
): Deed[] {
  const { recording } = reading;
  const { stack } = recording;
  const calls = callsOf(recording, step, Math.min(end + 1, recording.steps), MOST_RESULTS + 1);
  if (calls.length > MOST_RESULTS) return [];
  return calls.flatMap((call): Deed[] => {
    const [{ name, suspends }, value] = [stack.scopeOf(call.frame), stack.resultOf(call.frame)];
    const isField = stack.siteAt(call.first).kind === 'field';
    if (call.end > end || isNameless(name) || suspends || isField) return [];
    if (value === undefined || value === ABSENT) return [];
    const text = valueAt(reading, value, call.end);
    if (call === calls.at(-1) && writes.some(({ note }) => note.endsWith(` = ${text}`))) return [];
    const clause = `got ${spoken(text)} from ${code(name)}`;
    return [{ kind: 'result', note: `${name} → ${text}`, clause, object: idOf(value) }];
  });
}

function idOf(value: Value): number | undefined {
  return value instanceof Ref ? value.id : undefined;
}
