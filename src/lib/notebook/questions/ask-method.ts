import { listed } from '#lib/text/phrases.ts';
import { callsOf, endOf } from '#lib/trace/query/calls.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref, valueText } from '#lib/trace/query/values.ts';
import { classesOf, type Declared, familyOf, lineage, lookUp } from './class-family.ts';
import { listingsOf, surroundings } from './listings.ts';
import { Memory } from './memory.ts';
import { reach, standpointAt } from './paths.ts';
import { type Asker, CannotAsk, judgeChoice, type Prediction, ticked } from './question.ts';
import { sightOf } from './sight.ts';
import { codeAt, codeOf, NAME, PATH, pattern } from './source-text.ts';

const METHOD_CALL = pattern(String.raw`(?<![.\w$#])(${PATH})!?\??\.(${NAME})\s*\(`, 'g');
const MOST_CALLS = 8;
const MOST_CLASSES = 8;

interface MethodCall {
  /** What stands before the dot. */
  readonly path: string;
  readonly method: string;
  readonly receiver: Ref;
  /** The class whose method ran. */
  readonly owner: string;
}

/** The methods that a statement calls on objects which can be seen before it runs. */
function methodCalls(recording: Recording, step: number): MethodCall[] {
  const { stack, variables, program } = recording;
  const from = standpointAt(recording, step);
  const frames = callsOf(recording, step, endOf(recording, step), MOST_CALLS).map(({ first }) =>
    stack.frameAt(first),
  );
  const written = [...codeAt(program, from.frame.site).matchAll(METHOD_CALL)];
  return written.flatMap(([, path, method]) => {
    const receiver = reach(from, path === 'super' ? 'this' : path)?.value;
    const ran = frames.filter(
      (one) => one.scope.name === method && variables.receiverOf(one, from.time) === receiver,
    );
    const owners = [...new Set(ran.map(({ scope }) => scope.className))];
    const isClear =
      receiver instanceof Ref && receiver.type.kind === 'object' && owners.length === 1;
    return isClear ? [{ path, method, receiver, owner: owners[0] }] : [];
  });
}

/** The type that the text last gave to a variable, or to the items of the list that it loops over. */
function declaredType(recording: Recording, step: number, path: string): string | undefined {
  const { file, end } = recording.siteAt(step);
  const code = codeOf(recording.program.files[file]).slice(0, end);
  const name = /[#\w$]+(?=(\[[^\]]*\])?$)/.exec(path)?.[0].replaceAll('$', '\\$');
  const declaration = String.raw`(?<![\w$.])${name}(?:\??:\s*(?:readonly\s+)?([\w$]+)|\s+of\s+([#\w$.]+)\s*\)|\s*=(?![=>]))`;
  const last = name ? [...code.matchAll(new RegExp(declaration, 'g'))].at(-1) : undefined;
  return last?.[2] && last[2] !== path ? declaredType(recording, step, last[2]) : last?.[1];
}

function predictionsFor(
  recording: Recording,
  step: number,
  classes: readonly Declared[],
  { path, method, receiver, owner }: MethodCall,
): Prediction[] {
  const here = recording.stack.frameAt(step).scope.className;
  const own = receiver.type.name;
  const fromObject = `The search starts at the class of the object, ${ticked(own)}`;
  const type = declaredType(recording, step, path) ?? null;
  const above = lineage(classes, owner).slice(1);
  const beliefs = [
    path === 'super' && {
      answer: lookUp(classes, own, method),
      belief: '`super` looks for the method as `this` does.',
      reply: `It starts above the class that the line is written in, ${ticked(here)}.`,
    },
    path === 'this' && {
      answer: lookUp(classes, here, method),
      belief: 'A call on `this` stays in the class that it is written in.',
      reply: `${fromObject}, wherever the call is written.`,
    },
    // An abstract method has no body, but this belief still leads to its class.
    {
      answer: lookUp(classes, type, method) ?? type,
      belief: 'The declared type of a variable chooses the method.',
      reply: `${fromObject}. Types are gone by the time that the program runs.`,
    },
    path !== 'super' && {
      answer: above.findLast(({ methods }) => methods.includes(method))?.name,
      belief: 'The search for a method starts at the top of the family.',
      reply: `${fromObject}, and stops at the first that it finds.`,
    },
    path !== 'super' && {
      answer: own,
      belief: 'A class gets its own copy of each method that it inherits.',
      reply: `${ticked(own)} has no ${ticked(method)}, so the search goes on upwards.`,
    },
  ];
  return beliefs.flatMap((one) => (one && one.answer ? [{ ...one, answer: one.answer }] : []));
}

/** Whose method will a call run? */
export const askMethod: Asker = (subject, step) => {
  const { recording, about } = subject;
  const { program, stack } = recording;
  const frame = stack.frameAt(step);
  const classes = classesOf(program);
  const familyFor = ({ receiver, method }: MethodCall): Declared[] =>
    familyOf(classes, receiver.type.name, method);
  const calls = methodCalls(recording, step).filter((one) => !about || one.method === about);
  const call = calls.find((one) => familyFor(one).length > 1);
  if (!call) {
    throw new CannotAsk(
      calls.length > 0
        ? `Only one class has ${calls[0].method}, so there is nothing to choose. Ask about a method that is inherited or overridden.`
        : `This line calls no method${about ? ` named ${about}` : ''} on a variable or a field. Name a line such as pile.add(card).`,
    );
  }
  const { path, method, receiver, owner } = call;
  const family = familyFor(call);
  const start =
    path === 'super' ? lineage(classes, frame.scope.className)[1]?.name : receiver.type.name;
  const isPlain = new Set(family.map(({ name }) => name)).size === family.length;
  if (!isPlain || family.length > MOST_CLASSES || lookUp(classes, start, method) !== owner) {
    throw new CannotAsk(
      `The classes that have ${method} cannot be drawn as a family of up to ${MOST_CLASSES} with different names. Ask about another call.`,
    );
  }
  const choices = family.map(({ name, parent, methods }) => ({
    answer: name,
    label: ticked(name),
    parent,
    depth: lineage(classes, name).length - 1,
    hasMethod: methods.includes(method),
  }));
  const searched = lineage(classes, start).map(({ name }) => name);
  const passed = searched.slice(0, searched.indexOf(owner)).map(ticked);
  const origin =
    path === 'super'
      ? `\`super\` starts the search above ${ticked(frame.scope.className)}.`
      : `${ticked(path)} is ${valueText(receiver)}.`;
  const lack = passed.length > 0 ? ` There is no ${ticked(method)} in ${listed(passed)}.` : '';
  const sight = sightOf(recording, step, { calls: [], shown: [] }, '');
  return {
    step,
    prompt: `Line ${frame.site.line} is about to call ${ticked(`${path}.${method}`)}. In which class is the method that runs?`,
    listings: listingsOf(subject, surroundings(program, frame)),
    form: { kind: 'method', method, choices },
    key: owner,
    truth: `${origin}${lack} The method that runs is ${ticked(`${owner}.${method}`)}.`,
    takesThought: choices.some((one) => one.answer !== owner && one.hasMethod) || passed.length > 0,
    memory: { before: new Memory(subject, step, sight).before() },
    judge: judgeChoice(choices, [owner], predictionsFor(recording, step, classes, call)),
  };
};
