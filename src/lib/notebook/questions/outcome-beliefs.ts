// What each misconception would expect a statement to leave behind.
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, Ref, type Value } from '#lib/trace/query/values.ts';
import { calculate, type Misreading } from './arithmetic.ts';
import { assignmentAt, type Outcome } from './outcome.ts';
import { areTwins, isSameCell, reach, type Standpoint, standpointAt } from './paths.ts';
import { type Misconception, ticked } from './question.ts';
import { codeAt, expressionOf, NAME, namesIn, PATH, pattern, range } from './source-text.ts';
import type { Statement } from './stretch.ts';

const MOST_COMPARED = 200;

/** Stands for an object that the line would make. */
export const NEW_OBJECT = { text: 'a new object' };

export interface Expectation extends Misconception {
  /** An array stands for the items of one. */
  readonly expects: Value | readonly Value[];
}

interface Case {
  readonly recording: Recording;
  readonly step: number;
  readonly statement: Statement;
  readonly outcome: Outcome;
  readonly from: Standpoint;
  /** The statement, and what stands to the right of its `=` or `return`. */
  readonly code: string;
  readonly expression: string;
}

const MISREADINGS: readonly (Misconception & { readonly how: Misreading })[] = [
  {
    how: { dividesWhole: true },
    belief: 'Dividing whole numbers gives a whole number, as in Java.',
    reply: 'There is only one kind of number here, so `/` keeps the fraction.',
  },
  {
    how: { ignoresRemainder: true },
    belief: 'The `%` changes nothing.',
    reply: 'It gives the remainder, so a number that reaches the divisor wraps round to 0.',
  },
  {
    how: { keepsRemainderPositive: true },
    belief: 'A remainder is never negative.',
    reply: 'It has the sign of the number on the left of the `%`.',
  },
  {
    how: { goesLeftToRight: true },
    belief: 'A sum is worked out from left to right.',
    reply: '`*`, `/` and `%` go before `+` and `-`.',
  },
];

function arithmetic({ outcome, from, code, expression }: Case): Expectation[] {
  if (!outcome.isAssigned && !outcome.isReturned) return [];
  const operator = outcome.isAssigned && /^[^=]*?([-+*/%])=/.exec(code)?.[1];
  const sum = operator ? `${outcome.label} ${operator} (${expression})` : expression;
  // The reading is trusted only where, done rightly, it agrees with the recording.
  if (calculate(from, sum) !== outcome.value) return [];
  const misread = MISREADINGS.map(({ how, ...belief }) => ({
    ...belief,
    expects: calculate(from, sum, how),
  }));
  const replaced = {
    belief: `${ticked(`${operator}=`)} stores what is on its right.`,
    reply: `It starts from the old value: it means ${ticked(`${outcome.label} = ${outcome.label} ${operator} …`)}.`,
    expects: operator ? calculate(from, expression) : NaN,
  };
  const slipped = { ...FROM_ONE, expects: calculate({ ...from, slip: -1 }, sum) };
  return [...misread, replaced, slipped].filter(({ expects }) => !Number.isNaN(expects));
}

const FROM_ONE: Misconception = {
  belief: 'The first item of an array is number 1.',
  reply: 'Indexes begin at 0.',
};

function countingFromOne({ outcome, from, expression }: Case): Expectation[] {
  const isRead =
    (outcome.isAssigned || outcome.isReturned) && reach(from, expression)?.value === outcome.value;
  const slipped = isRead && reach({ ...from, slip: -1 }, expression);
  return slipped ? [{ ...FROM_ONE, expects: slipped.value }] : [];
}

/** The line changes an object under one name, and the question is about another. */
function sharing({ recording, step, statement, outcome, code }: Case): Expectation[] {
  const [root] = namesIn(outcome.label);
  const { cell } = outcome;
  const written = assignmentAt(recording, step, statement);
  if (outcome.isAssigned || !cell || ('owner' in cell && cell.owner >= 0)) return [];
  if (written && isSameCell(written.cell, cell) && namesIn(written.label)[0] !== root) {
    const other = ticked(namesIn(written.label)[0]);
    const reply = `${other} and ${ticked(root)} lead to one object, so a change through either shows through both.`;
    return [
      { belief: 'Each variable has its own copy of an object.', reply, expects: outcome.was },
    ];
  }
  const { calls } = statement;
  const isPassed = calls.some((call) =>
    recording.variables
      .own(call, recording.timeOf(call.step))
      .some(({ name, value }) => name !== 'this' && value instanceof Ref && owns(value, outcome)),
  );
  if (!isPassed || !code.includes('(')) return [];
  const reply = 'It is given an arrow to the same object, so what it changes stays changed.';
  return [{ belief: 'A function is given a copy of an object.', reply, expects: outcome.was }];
}

function owns(object: Ref, { cell }: Outcome): boolean {
  return !!cell && ('array' in cell ? cell.array === object : cell.owner === ~object.id);
}

/** The line moves one variable's arrow, and the question is about another that shared its object. */
function linkedVariables({ recording, step, statement, outcome, from }: Case): Expectation[] {
  const written = outcome.isAssigned ? null : assignmentAt(recording, step, statement);
  const [root] = namesIn(outcome.label);
  if (!(written?.was instanceof Ref) || reach(from, root)?.value !== written.was) return [];
  const path = written.label + outcome.label.slice(root.length);
  const moved = reach({ ...from, time: statement.endTime }, path);
  if (!moved) return [];
  const belief = 'Two variables that share an object are tied together.';
  const reply = `Assigning to ${ticked(written.label)} moves that one arrow, and no other.`;
  return [{ belief, reply, expects: moved.value }];
}

/** A function assigns to a parameter that was given this variable's value. */
function passing({ recording, statement, outcome, code }: Case): Expectation[] {
  const { variables } = recording;
  if (outcome.isAssigned || !Object.is(outcome.was, outcome.value)) return [];
  return statement.calls.flatMap(({ id, scope }) => {
    const lists = [...code.matchAll(pattern(String.raw`(${NAME})\(([^()]*)\)`, 'g'))];
    const given = lists.find(([, name]) => name === scope.name)?.[2].split(',') ?? [];
    const parameters = scope.variables.filter(
      ({ name, slot }) => name !== 'this' && slot < scope.size,
    );
    const parameter = parameters[given.findIndex((text) => text.trim() === outcome.label)];
    if (!parameter) return [];
    const belief = 'A parameter is the caller’s own variable.';
    const reply = `${ticked(scope.name)} has a ${ticked(parameter.name)} of its own, in its own frame. Assigning to that changes nothing outside.`;
    return [{ belief, reply, expects: variables.read(id, parameter.slot, statement.endTime) }];
  });
}

function sorting({ recording, statement, outcome, code }: Case): Expectation[] {
  const { value } = outcome;
  const isPlainSort = /\.(sort|toSorted)\(\s*\)\s*;?$/.test(code);
  if (!isPlainSort || !(value instanceof Ref)) return [];
  const items = recording.heap.entries(value, statement.endTime).map((entry) => entry.value);
  const isAsText = range(1, items.length - 1).every((at) => `${items[at - 1]}` <= `${items[at]}`);
  if (!isAsText || !items.every((item) => typeof item === 'number')) return [];
  const belief = '`sort()` puts numbers in order of size.';
  const reply = 'With no comparator it compares them as text, letter by letter.';
  return [{ belief, reply, expects: items.toSorted((a, b) => a - b) }];
}

function adding({ recording, outcome, from, code }: Case): Expectation[] {
  const [, name, item] = pattern(String.raw`^(${PATH})\.add\((${PATH})\);?$`).exec(code) ?? [];
  const [set, added] = [name, item].map((path) => path && reach(from, path)?.value);
  const isAsked = outcome.label === `${name}.size` && typeof outcome.was === 'number';
  if (!isAsked || !(set instanceof Ref) || !(added instanceof Ref)) return [];
  const members = recording.heap.entries(set, from.time).map(({ value }) => value);
  if (members.includes(added)) {
    const belief = 'A Set keeps a copy of what an object held when it was added.';
    const reply = 'It keeps an arrow. This is the same object as before, whatever it holds now.';
    const since = recording.writes
      .storing(added)
      .find((write) => write < from.time && recording.heap.objectWritten(write) === set)!;
    const hasChanged = range(since, from.time - 1).some((write) => isInside(added, write));
    return hasChanged ? [{ belief, reply, expects: outcome.was + 1 }] : [];
  }
  if (!members.some((member) => areTwins(recording, member, added, from.time))) return [];
  const belief = 'A Set compares what objects hold.';
  const reply = 'It asks only whether they are one object, and these are two.';
  return [{ belief, reply, expects: outcome.was }];

  function isInside(object: Ref, write: number): boolean {
    const { heap } = recording;
    const parts = [...heap.entries(object, from.time), ...heap.fields(object, from.time)];
    return [object, ...parts.map(({ value }) => value)].includes(
      heap.objectWritten(write) ?? ABSENT,
    );
  }
}

function arrows({ recording, statement, outcome, from, expression }: Case): Expectation[] {
  const { value, was } = outcome;
  if (!outcome.isAssigned) return [];
  if (reach(from, expression)?.value === value) {
    const nearer = reach(from, expression.replace(pattern(String.raw`!?\??\.${NAME}!?$`), ''));
    const isField = nearer && nearer.value !== value;
    const copied = {
      belief: 'Assigning an object makes a copy of it.',
      reply: 'Only the arrow is copied. No new object is made without `new`, `[…]` or `{…}`.',
      expects: NEW_OBJECT,
    };
    const stopped = {
      belief: 'An arrow can point at a field inside an object.',
      reply: `${ticked(expression)} reads the arrow that the field holds, and the new arrow goes where that one goes.`,
      expects: nearer?.value,
    };
    return [...(value instanceof Ref ? [copied] : []), ...(isField ? [stopped] : [])];
  }
  if (!/^(new\b|[[{])/.test(expression) || !(value instanceof Ref)) return [];
  const twins = range(0, value.id - 1)
    .slice(-MOST_COMPARED)
    .map((id) => recording.values.ref(id))
    .filter((other) => areTwins(recording, value, other, statement.endTime));
  const merged = twins.map((twin) => ({
    belief: 'Objects that hold the same things are one object.',
    reply: 'This line makes another, however alike they are.',
    expects: twin,
  }));
  const overwritten = {
    belief: 'Assigning to a variable changes the object that it refers to.',
    reply: 'The old object is left as it was. A new one is made, and the arrow moves to it.',
    expects: was,
  };
  const isVariable = !/[.[]/.test(outcome.label);
  return [...merged, ...(isVariable && was instanceof Ref ? [overwritten] : [])];
}

export function expectationsAt(
  recording: Recording,
  step: number,
  statement: Statement,
  outcome: Outcome,
): Expectation[] {
  const from = standpointAt(recording, step);
  const { site } = from.frame;
  const [code, expression] = [
    codeAt(recording.program, site),
    expressionOf(recording.program, site),
  ];
  const known: Case = { recording, step, statement, outcome, from, code, expression };
  const beliefs = [
    sharing,
    linkedVariables,
    passing,
    adding,
    sorting,
    arithmetic,
    countingFromOne,
    arrows,
  ];
  return beliefs.flatMap((belief) => belief(known));
}
