import type { Hooks } from '#lib/trace/record/hooks.ts';
import { Trial } from './trial.ts';

export type FieldHooks = Pick<Hooks, 'setPrivate'>;

const privateFields = new WeakMap<object, Map<string, unknown>>();

/** A private field cannot be read from outside, but the answer reports each write to one. */
export function watchPrivateFields(hooks: FieldHooks): void {
  const setPrivate = hooks.setPrivate.bind(hooks);
  hooks.setPrivate = (result, owner, token, value) => {
    if (!privateFields.has(owner)) privateFields.set(owner, new Map());
    privateFields.get(owner)!.set(token, value);
    return setPrivate(result, owner, token, value);
  };
}

/** Fails a learner's test that looks inside the code under test. */
export function refuseLook(what: string): never {
  const message = `This test ${what}. Call the code as its users would, and check what it does.`;
  return Trial.current.fail({ kind: 'unmet', message });
}

/** An object's fields by name, with the answer's private ones, such as `#top`. */
export function fieldsOf(owner: object): Map<string, unknown> {
  if (Trial.isSealed) refuseLook('looks at an object’s private fields');
  const fields = new Map<string, unknown>(Object.entries(owner));
  for (const [token, value] of privateFields.get(owner) ?? []) {
    fields.set(token.split(' ')[0], value);
  }
  return fields;
}

/** The objects that one arrow leads to from `owner`. */
export function partsOf(owner: unknown): object[] {
  if (Object(owner) !== owner) return [];
  const items = owner instanceof Map || owner instanceof Set ? [...owner.entries()].flat() : [];
  return [...fieldsOf(owner as object).values(), ...items].filter((part) => Object(part) === part);
}

/** The objects that any chain of arrows leads to from `owner`, the nearest first. */
export function heldBy(owner: object): object[] {
  const held = new Set(partsOf(owner));
  for (const object of held) for (const part of partsOf(object)) held.add(part);
  held.delete(owner);
  return [...held];
}
