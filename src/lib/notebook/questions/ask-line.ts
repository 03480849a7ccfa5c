import { isInBody, nextOwn } from '#lib/debugger/reading/own-steps.ts';
import { conditionOf, hasBody, isCondition, isForEach } from '#lib/debugger/reading/statements.ts';
import { NONE } from '#lib/trace/format.ts';
import { fileName } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { frameScope } from '#lib/trace/query/stack.ts';
import { lineBeliefs, type Test } from './line-beliefs.ts';
import { listingsOf, type Place, placesOf, surroundings, wholeFunction } from './listings.ts';
import { Memory } from './memory.ts';
import { type Asker, CannotAsk, judgeChoice, type Subject, ticked } from './question.ts';
import { codeAt, range } from './source-text.ts';
import { isCut, isKnown, isTakenAsRead, stretchOf } from './stretch.ts';

const MOST_SEARCHED = 400;
/** The lines shown on either side of the one that called. */
const CALLER_REACH = 1;

export const lineAnswer = ({ file, line }: Place): string => `${file}:${line}`;

/** The first step on another line, or outside the running call. */
function nextElsewhere(subject: Subject, step: number): number {
  const { recording } = subject;
  const here = lineAnswer(recording.siteAt(step));
  const last = Math.min(recording.lastStep - Number(isCut(recording)), step + MOST_SEARCHED);
  const next = range(step + 1, last).find(
    (at) =>
      hasLeft(recording, step, at) ||
      (lineAnswer(recording.siteAt(at)) !== here && !isTakenAsRead(subject, step, at)),
  );
  if (next !== undefined) return next;
  throw new CannotAsk('No other line runs soon after this one. Ask about an earlier line.');
}

function hasLeft({ stack }: Recording, step: number, later: number): boolean {
  return stack.frameId(later) !== stack.frameId(step) && stack.callerOf(later) < step;
}

/** Which line comes next? After a return, that is the waiting line, or the next one to start. */
export const askLine: Asker = (subject, step) => {
  const { recording, mayShow } = subject;
  const { program, stack } = recording;
  const frame = stack.frameAt(step);
  const { site } = frame;
  if (site.kind === 'state' || site.kind === 'end') {
    throw new CannotAsk('No line is about to run at this moment. Name one with line="…".');
  }
  if (site.kind === 'test' && isForEach(recording, site)) {
    throw new CannotAsk(
      'Nothing shows how far a for…of loop has come. Ask about a line in its body.',
    );
  }
  const next = nextElsewhere(subject, step);
  const stretch = stretchOf(subject, step, next);
  const called = stack.callerOf(step);
  const caller = called === NONE ? null : stack.frameAt(called);
  const showsCaller =
    !!caller &&
    caller.scope.kind !== 'machine' &&
    (mayShow?.(program.files[caller.site.file].path) ?? true);
  const returns = hasLeft(recording, step, next);
  const throws = recording.throws.some((one) => one.step >= step && one.step < next);
  if (returns && (!showsCaller || throws || frame.scope.suspends)) {
    throw new CannotAsk(
      'After this line the run leaves the code on show. Ask about an earlier line.',
    );
  }
  const entered = stack.frameAt(next);
  const enters = !returns && entered.id !== frame.id;
  // The caller is always shown, or its being there would tell of a return.
  const listings = listingsOf(subject, [
    ...placesOf(subject, step, stretch),
    ...(enters ? wholeFunction(program, entered.scope) : []),
    ...(showsCaller ? surroundings(program, caller, CALLER_REACH) : []),
  ]);
  const labelOf = ({ file, line }: Place): string =>
    `line ${line}${listings.length > 1 ? ` of ${fileName(program.files[file].path)}` : ''}`;
  const canStart = ({ file, line }: Place): boolean =>
    program.sites.some(
      (one) =>
        one.file === file &&
        one.line === line &&
        one.kind !== 'end' &&
        one.kind !== 'state' &&
        // A class's head is shown over its methods, long after it has run.
        (one === entered.site || !/^[\w\s]*\bclass\b/.test(codeAt(program, one))) &&
        (frameScope(program, one.scope) === frame.scope ||
          !isKnown(subject, frameScope(program, one.scope))),
    );
  const choices = listings
    .flatMap(({ file, lines }) => lines.map((line) => ({ file, line })))
    .filter((place) => canStart(place) && lineAnswer(place) !== lineAnswer(site))
    .map((place) => ({ answer: lineAnswer(place), label: labelOf(place) }));
  const goal = returns ? caller!.site : entered.site;
  const key = lineAnswer(goal);
  const isOffered = (place: Place): boolean =>
    choices.some(({ answer }) => answer === lineAnswer(place));
  if (goal.kind === 'end' || !isOffered(goal) || choices.length < 2) {
    throw new CannotAsk('The next line is not among two or more on show. Ask about another line.');
  }
  const startsAnother =
    returns &&
    entered.site.kind !== 'end' &&
    isOffered(entered.site) &&
    lineAnswer(entered.site) !== key;
  const right = startsAnother ? [key, lineAnswer(entered.site)] : [key];
  const going = returns
    ? `${ticked(frame.name)} is over, and the run goes back to ${labelOf(goal)}, which called it.`
    : `The run goes ${enters ? `into ${ticked(entered.name)}, at` : goal.start < site.start ? 'back to' : 'on to'} ${labelOf(goal)}.`;
  const test = testedIn(recording, step, next);
  const found = test && `${ticked(conditionOf(recording, test.site))} is ${test.passed}.`;
  const testing = site.kind === 'test' && conditionOf(recording, site);
  return {
    step,
    prompt: `Line ${site.line} is about to ${testing ? `test ${ticked(testing)}` : 'run'}. Which line does the computer go to next? Follow any call${subject.known?.length ? ' whose code is on show' : ''}.`,
    listings,
    form: { kind: 'line', choices },
    key,
    truth: [found, going, startsAnother && `The next to start is ${labelOf(entered.site)}.`]
      .filter(Boolean)
      .join(' '),
    takesThought: !!test || enters || (!returns && goal.start < site.start),
    memory: { before: Memory.around(subject, step, stretch).before() },
    judge: judgeChoice(
      choices,
      right,
      lineBeliefs(recording, { step, next, test, enters, returns }).map(
        ({ expects, ...belief }) => ({ ...belief, answer: lineAnswer(expects) }),
      ),
    ),
  };
};

/** The last condition that the running call has settled by the step `next`. */
function testedIn(recording: Recording, step: number, next: number): Test | null {
  const { stack } = recording;
  const at = range(step, next - 1).findLast(
    (one) =>
      stack.frameId(one) === stack.frameId(step) && isCondition(recording, recording.siteAt(one)),
  );
  if (at === undefined || stack.callerOf(next) >= at) return null;
  const [site, after] = [recording.siteAt(at), nextOwn(recording, at)];
  if (!hasBody(recording, site) || !conditionOf(recording, site)) return null;
  return { step: at, site, passed: after !== null && isInBody(site, recording.siteAt(after)) };
}
