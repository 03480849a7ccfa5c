import { finishOf, isInBody, nextOwn } from '#lib/debugger/reading/own-steps.ts';
import { advanceOf } from '#lib/debugger/reading/statements.ts';
import { targetOf } from '#lib/debugger/reading/writes-of.ts';
import type { Program, Scope } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { type Frame, scopeName } from '#lib/trace/query/stack.ts';
import { CannotAsk, type Subject } from './question.ts';
import {
  codeAt,
  codeLines,
  codeOf,
  codeOfScope,
  NAME,
  namesIn,
  pattern,
  range,
} from './source-text.ts';

/** Nobody follows more steps than this in their head. */
const MOST_FOLLOWED = 40;
const MOST_STEPS = 400;

const CALL = pattern(String.raw`(\.\s*)?(${NAME})(?:<[\w\s,|[\]]*>)?\s*\(`, 'g');
const UNFORESEEABLE = /\bMath\.random\b|\b(Date|performance|crypto|prompt|confirm|process)\b/;
const PLAIN_WORDS = new Set(
  `if for while switch catch return typeof void of in case throw else super function constructor
  Array Map Set String Number Boolean BigInt Error RangeError TypeError parseInt parseFloat isNaN
  structuredClone`.split(/\s+/),
);
const BUILT_INS: readonly object[] = [
  ...[Array, String, Number, Map, Set].flatMap((type) => [type, type.prototype]),
  ...[Object, Math, JSON, console],
];

/** The steps that a learner must follow to answer. */
export interface Stretch {
  /** Each call that is made on the way, at its first step. */
  readonly calls: readonly Frame[];
  /** The functions whose code must be on show. */
  readonly shown: readonly Scope[];
}

const declaredNames = remembered(({ scopes, files }: Program) => {
  const classes = files.flatMap((file) => codeOf(file).match(/(?<=\bclass\s+)[\w$]+/g) ?? []);
  return new Set([...scopes.map(({ name }) => name), ...classes]);
});

export function isKnown({ known = [] }: Subject, scope: Scope): boolean {
  return [scope.name, scope.className, scopeName(scope)].some((name) => known.includes(name));
}

/** Whether a step is inside a call, made since `from`, that the learner takes as read. */
export function isTakenAsRead(subject: Subject, from: number, step: number): boolean {
  const { stack } = subject.recording;
  for (let at = step; stack.callerOf(at) >= from; at = stack.callerOf(at)) {
    if (isKnown(subject, stack.frameAt(at).scope)) return true;
  }
  return false;
}

/** The steps `[from, to)`, if a learner could follow them. */
export function stretchOf(subject: Subject, from: number, to: number): Stretch {
  const { stack } = subject.recording;
  const steps = to - from > MOST_STEPS ? null : range(from, to - 1);
  const followed = steps?.filter((step) => !isTakenAsRead(subject, from, step));
  if (!steps || followed!.length > MOST_FOLLOWED) {
    throw new CannotAsk(
      `This line takes ${to - from} steps, too many to follow. Ask inside what it calls, or name that in known="…".`,
    );
  }
  for (const step of steps) refuseUnforeseeable(subject, step);
  const frames = steps.map((step) => stack.frameAt(step));
  const calls = frames.filter(
    ({ id }, index) => index > 0 && frames.findIndex((other) => other.id === id) === index,
  );
  if (calls.some(({ scope }) => scope.suspends)) {
    throw new CannotAsk('This line resumes a generator or an async function. Ask inside that.');
  }
  const ran = calls.filter(({ step }) => followed!.includes(step)).map(({ scope }) => scope);
  const { program } = subject.recording;
  const { scope, site } = stack.frameAt(from);
  const hasBranch = site.bodyStart < site.bodyEnd;
  const branch = hasBranch ? codeLines(program.files[site.file])[site.line - 1] : '';
  // To show only those that ran would tell which way each condition went.
  const named = [
    ...calledBy(program, scope, `${codeAt(program, site)};${branch}`),
    ...ran.flatMap((one) => calledBy(program, one, codeOfScope(program, one))),
  ];
  return { calls, shown: [...new Set([...ran, ...named.filter((one) => !isKnown(subject, one))])] };
}

/** The functions and methods beside a caller that some of its code names. */
function calledBy({ scopes, sites }: Program, caller: Scope, code: string): Scope[] {
  const members = namesIn(code.match(pattern(String.raw`(?<=\bthis\.)${NAME}`, 'g'))?.join() ?? '');
  const functions = [...code.matchAll(CALL)].flatMap(([, dot, name]) => (dot ? [] : name));
  return scopes.filter(
    (one, index) =>
      one.kind === 'function' &&
      one.file === caller.file &&
      (one.className
        ? one.className === caller.className && members.includes(one.name)
        : functions.includes(one.name)) &&
      !sites.some(({ kind, scope }) => kind === 'field' && scope === index),
  );
}

function refuseUnforeseeable({ recording, known = [] }: Subject, step: number): void {
  const { program } = recording;
  const site = recording.siteAt(step);
  const code = codeAt(program, site);
  const [outside] = UNFORESEEABLE.exec(code) ?? /\b(await|yield)\b/.exec(code) ?? [];
  if (outside) {
    throw new CannotAsk(
      `Line ${site.line} uses ${outside}, so nobody can tell what it will do. Ask about a later line.`,
    );
  }
  const unseen = [...code.matchAll(CALL)]
    .filter(([, dot, name]) => !(dot ? isBuiltIn(name) : PLAIN_WORDS.has(name)))
    .map(([, , name]) => name)
    .filter((name) => !declaredNames(program).has(name) && !known.includes(name));
  if (new Set(unseen).size <= callbacksOf(recording, step, code)) return;
  throw new CannotAsk(
    `Line ${site.line} calls ${unseen[0]}, whose code is not recorded. Ask about a later line or, if it uses no chance, name it in known="…".`,
  );
}

function isBuiltIn(name: string): boolean {
  return BUILT_INS.some((holder) => Object.hasOwn(holder, name));
}

/** How many functions a statement runs that it does not call by their own names. */
function callbacksOf({ stack, steps }: Recording, step: number, code: string): number {
  const names = namesIn(code);
  const site = stack.siteAt(step);
  const scopes = new Set<Scope>();
  for (let at = step + 1; at < steps && stack.callerOf(at) >= step; at++) {
    const frame = stack.frameAt(at);
    const isInline =
      frame.site.file === site.file && site.start <= frame.site.start && frame.site.end <= site.end;
    const { name } = frame.scope;
    const isByName = names.includes(name) || frame.scope.className !== '';
    if (stack.callerOf(at) === step && !isInline && !isByName) scopes.add(frame.scope);
    if (at - step > MOST_STEPS) break;
  }
  return scopes.size;
}

/** One statement from its start to its end. */
export interface Statement extends Stretch {
  /** The first step after it. */
  readonly finish: number;
  /** The time at which it has done all that it does, and nothing else has happened yet. */
  readonly endTime: number;
}

export function statementAt(subject: Subject, step: number): Statement {
  const { recording } = subject;
  const site = recording.siteAt(step);
  if (['test', 'state', 'end'].includes(site.kind) || site.bodyStart < site.bodyEnd) {
    throw new CannotAsk(
      'This moment is not at a plain statement. Name one with line="…", or use ask="line" for a condition.',
    );
  }
  const finish = finishOf(recording, step);
  const isCutShort = recording.throws.some((one) => one.step >= step && one.next === finish);
  if (
    finish > recording.lastStep ||
    isCutShort ||
    (finish === recording.lastStep && isCut(recording))
  ) {
    throw new CannotAsk('This line never finishes. Ask about one that does.');
  }
  return { ...stretchOf(subject, step, finish), finish, endTime: endTime(recording, step, finish) };
}

/** The run was stopped, so that its last step may be in the middle of something. */
export function isCut({ stopped, endsOnRepeat }: Recording): boolean {
  return stopped !== null || endsOnRepeat;
}

/** By the next step, a caller may have stored a result, and a loop may have run its `i++`. */
function endTime(recording: Recording, step: number, finish: number): number {
  const { writes } = recording;
  const next = nextOwn(recording, step);
  const test = next === null ? null : recording.siteAt(next);
  const advance = test && isInBody(test, recording.siteAt(step)) ? advanceOf(recording, test) : '';
  if (advance.includes('(')) {
    throw new CannotAsk('The loop makes a call straight after this line. Ask about another.');
  }
  const advanced = new Set(advance.trim().length > 1 ? test!.assigns.split(' ') : []);
  const start = recording.timeOf(step);
  let time = recording.timeOf(finish);
  while (time > start && writes.stepResponsible(time - 1) < step) time--;
  while (time > start && advanced.delete(targetOf(recording, time - 1) ?? '')) time--;
  return time;
}
