import { textOfLine } from '#lib/debugger/reading/lines.ts';
import { objectName } from '#lib/trace/bench.ts';
import { FIRST_SLOT } from '#lib/trace/format.ts';
import type { Program, Scope } from '#lib/trace/program.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { isCallable, Ref, type Value } from '#lib/trace/query/values.ts';

/** An object or a class, and the code that reaches it from the Bench. */
export interface Handle {
  readonly path: string;
  readonly object: Ref;
}

/** Something that can be asked of a handle. */
export interface Offer {
  /** `insert(key)` */
  readonly label: string;
  /** `tree.insert()` */
  readonly code: string;
  readonly takesArguments: boolean;
}

const MOST_SEARCHED = 500;
const MOST_ELEMENTS = 20;
const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;

const BUILT_IN: Readonly<Record<string, readonly string[]>> = {
  array: ['length', 'at(index)', 'push(item)', 'pop()', 'shift()', 'includes(item)'],
  map: ['size', 'get(key)', 'set(key, value)', 'has(key)', 'delete(key)'],
  set: ['size', 'add(item)', 'has(item)', 'delete(item)'],
};

/** What a call can name, if it is made at `place` and the Bench's last step so far is `now`. */
export function namedAt(recording: Recording, place: number, now: number): Handle[] {
  const { stack, variables, heap } = recording;
  const time = recording.timeOf(now);
  const seenFrom = (step: number): Field[] =>
    variables.scopesOf(stack.frameAt(step), time).flatMap((scope) => scope.variables);
  const fieldsOf = (value: Value): Field[] =>
    value instanceof Ref ? heap.fields(value, time) : [];
  const context = fieldsOf(recording.contextAt(time));
  const isRest = !!recording.machine?.isRest(place);
  const visits = recording.calls.filter(({ end }) => end <= now).map(({ end }) => end);
  const fields = [
    ...(isRest
      ? [...context, ...context.flatMap(({ value }) => fieldsOf(value))]
      : seenFrom(place)),
    ...visits.reverse().flatMap(seenFrom),
  ];
  const handles = new Map<string, Handle>();
  for (const { name, value: object } of fields) {
    const path = name.replace('#', '');
    if (object instanceof Ref && !handles.has(path)) handles.set(path, { path, object });
  }
  return [...handles.values()].filter(({ object }) => object.type.kind !== 'function');
}

/** The shortest way to an object through public fields. Any other goes by its number: `pile2`. */
export function handleOf(
  { heap }: Recording,
  named: readonly Handle[],
  wanted: Ref,
  time: number,
): Handle {
  const found = new Map(named.toReversed().map(({ object, path }) => [object, path]));
  for (const [object, path] of found) {
    if (found.has(wanted) || found.size > MOST_SEARCHED) break;
    const slots = object.type.kind === 'array' ? heap.entries(object, time, 0, MOST_ELEMENTS) : [];
    const fields = heap.fields(object, time).filter(({ name }) => NAME.test(name));
    for (const [value, way] of [
      ...slots.map(({ key, value }) => [value, `[${key}]`] as const),
      ...fields.map(({ name, value }) => [value, `.${name}`] as const),
    ]) {
      if (value instanceof Ref && !found.has(value)) found.set(value, path + way);
    }
  }
  return { object: wanted, path: found.get(wanted) ?? objectName(wanted.type.name, wanted.number) };
}

/** An object's public methods and getters, or a class's constructor and static methods. */
export function offersOf(program: Program, { path, object }: Handle): Offer[] {
  const { kind, name, ancestors } = object.type;
  const declared = [name, ...ancestors].flatMap((className) =>
    program.scopes.filter((scope) => scope.className === className && isMember(program, scope)),
  );
  const labels = declared
    .filter((scope) => scope.name !== 'constructor')
    .filter((scope) => modifiersOf(program, scope).includes('static') === isCallable(object))
    .map((scope) =>
      modifiersOf(program, scope).includes('get') ? scope.name : scope.name + parametersOf(scope),
    );
  const offers = [...labels, ...(BUILT_IN[kind] ?? [])]
    .filter((label, index, all) => all.findIndex((one) => nameIn(one) === nameIn(label)) === index)
    .map((label) => offer(label, `${path}.${label}`));
  if (kind !== 'class') return offers;
  const maker = declared.find((scope) => scope.name === 'constructor');
  const making = `new ${path}${maker ? parametersOf(maker) : '()'}`;
  return [offer(making, making), ...offers];
}

const nameIn = (label: string): string => label.split('(')[0];

function offer(label: string, code: string): Offer {
  return { label, code: code.replace(/\([^(]*\)$/, '()'), takesArguments: /\(.+\)$/.test(label) };
}

/** The words before a member's name. It is null for a field, or a function inside a method. */
function headOf(program: Program, { file, line, name }: Scope): string | null {
  if (!NAME.test(name)) return null;
  const pattern = new RegExp(
    `((?:\\w+ +)*)\\*? *(?<![\\w$.#])${name.replaceAll('$', '\\$')} *[(<]`,
  );
  return pattern.exec(textOfLine(program, file, line))?.[1] ?? null;
}

const modifiersOf = (program: Program, scope: Scope): string[] =>
  headOf(program, scope)!.split(' ');

function isMember(program: Program, scope: Scope): boolean {
  const head = scope.kind === 'function' ? headOf(program, scope) : null;
  return head !== null && !/\b(private|protected|set|function)\b/.test(head);
}

function parametersOf({ variables, size }: Scope): string {
  const given = variables.filter(
    ({ name, slot }) => name !== 'this' && FIRST_SLOT <= slot && slot < size,
  );
  return `(${given.map(({ name }) => name).join(', ')})`;
}
