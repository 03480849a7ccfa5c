// Where each misconception would expect the run to go next.
import { isInBody, nextOwn } from '#lib/debugger/reading/own-steps.ts';
import { conditionOf, isCondition, textOf } from '#lib/debugger/reading/statements.ts';
import type { Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { frameScope } from '#lib/trace/query/stack.ts';
import { Ref } from '#lib/trace/query/values.ts';
import { calculate } from './arithmetic.ts';
import { areTwins, reach, standpointAt } from './paths.ts';
import { type Misconception, ticked } from './question.ts';
import { codeOf, PATH, pattern } from './source-text.ts';

/** A condition, and which way it went. */
export interface Test {
  readonly step: number;
  readonly site: Site;
  readonly passed: boolean;
}

/** How the run gets from one line to the next. */
export interface Passage {
  readonly step: number;
  readonly next: number;
  readonly test: Test | null;
  readonly enters: boolean;
  readonly returns: boolean;
}

interface Expectation extends Misconception {
  readonly expects: Site;
}

const expecting = (site: Site | undefined, belief: string, reply: string): Expectation[] =>
  site ? [{ expects: site, belief, reply }] : [];

/** The statements and tests of the function that a site is in, in the order of the text. */
function fellowsOf({ program }: Recording, site: Site): Site[] {
  const scope = frameScope(program, site.scope);
  return program.sites
    .filter((one) => one.kind !== 'end' && frameScope(program, one.scope) === scope)
    .sort((a, b) => a.start - b.start);
}

/** Where the run goes once the text up to an offset is done with. */
function following(recording: Recording, site: Site, offset: number): Site | undefined {
  const fellows = fellowsOf(recording, site);
  const below = fellows.find(({ start }) => start >= offset);
  const closing = fellows.findLast(
    (outer) => outer !== site && isInBody(outer, site) && !(below && isInBody(outer, below)),
  );
  if (!closing) return below;
  const isIf = /^if\b/.test(textOf(recording, closing));
  return isIf ? following(recording, closing, closing.through) : closing;
}

/** What leads to the branch that was not taken. */
function wrongBranch(recording: Recording, { step, site, passed }: Test): Expectation[] {
  const from = standpointAt(recording, step);
  const condition = conditionOf(recording, site);
  const other = passed
    ? following(recording, site, site.bodyEnd)
    : fellowsOf(recording, site).find((one) => isInBody(site, one));
  const [, left, operator, right] =
    /^([^<>=!&|]+)([!=]==?|[<>]=?)([^<>=!&|]+)$/.exec(condition) ?? [];
  if (/^[<>]/.test(operator) && calculate(from, left) === calculate(from, right)) {
    const counts = operator.endsWith('=');
    return expecting(
      other,
      `${ticked(operator)} is ${counts ? 'false' : 'true'} for two equal numbers.`,
      `Both sides are ${calculate(from, left)}, and ${ticked(operator)} ${counts ? 'allows' : 'does not allow'} that.`,
    );
  }
  const valueOf = (text = ''): ReturnType<typeof reach> => reach(from, text.trim());
  if (
    /^[!=]/.test(operator) &&
    areTwins(recording, valueOf(left)?.value, valueOf(right)?.value, from.time)
  ) {
    return expecting(
      other,
      `${ticked(operator)} compares what two objects hold.`,
      'It asks only whether they are one object, and these are two.',
    );
  }
  const [, list, method, item] =
    pattern(String.raw`^!?(${PATH})\.(has|includes)\((${PATH})\)$`).exec(condition) ?? [];
  const [holder, sought] = [valueOf(list)?.value, valueOf(item)?.value];
  const isBuiltIn = holder instanceof Ref && holder.type.kind !== 'object';
  const members = isBuiltIn
    ? recording.heap
        .entries(holder, from.time)
        .map(({ key, value }) => (method === 'has' ? key : value))
    : [];
  if (
    members.includes(sought) ||
    !members.some((one) => areTwins(recording, one, sought, from.time))
  )
    return [];
  return expecting(
    other,
    `${ticked(method)} compares what objects hold.`,
    'It looks for that very object, and one that is only like it does not count.',
  );
}

export function lineBeliefs(recording: Recording, passage: Passage): Expectation[] {
  const { step, next, test, enters, returns } = passage;
  const [site, goal] = [recording.siteAt(step), recording.siteAt(next)];
  const fellows = fellowsOf(recording, site);
  const below = fellows.find(({ start, line }) => start >= site.end && line > site.line);
  if (enters) {
    const after = nextOwn(recording, step);
    return expecting(
      after === null ? undefined : recording.siteAt(after),
      'A call is over in one step.',
      `Line ${site.line} has to wait while the function that it calls runs, line by line.`,
    );
  }
  const branching = test ? wrongBranch(recording, test) : [];
  const last = recording.siteAt(next - 1);
  const jump =
    fellows.includes(last) && /^(return|break|continue|throw)\b/.exec(textOf(recording, last))?.[1];
  // Under a condition, the line below may also be the choice of someone who misjudged that.
  if (jump && !test) {
    return expecting(
      below,
      `The lines after a ${ticked(jump)} still run.`,
      `${ticked(jump)} leaves at once, and they are passed by.`,
    );
  }
  if (returns || test || isCondition(recording, site)) return branching;
  if (goal.kind === 'test' && isInBody(goal, site)) {
    return [
      ...expecting(
        following(recording, goal, goal.through),
        'A loop ends straight from the last line of its body.',
        'It always goes back to its head, and only there finds out whether to go on.',
      ).filter(({ expects }) => !isInBody(expects, goal)),
      ...expecting(
        fellows.find((one) => isInBody(goal, one)),
        'A loop goes straight round to the first line of its body.',
        'It goes back to its head first, to find out whether to go on.',
      ),
    ];
  }
  const between = codeOf(recording.program.files[site.file]).slice(site.end, below?.start);
  return expecting(
    /\belse\b/.test(between) ? below : undefined,
    'Lines run from top to bottom, the `else` too.',
    'Only one branch of an `if` runs.',
  );
}
