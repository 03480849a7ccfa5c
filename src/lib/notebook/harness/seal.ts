import type { Hooks } from '#lib/trace/record/hooks.ts';
import { patch } from '#lib/trace/record/patch.ts';
import { refuseLook } from './fields.ts';
import { Trial } from './trial.ts';
import type { Whereabouts } from './whereabouts.ts';

export type SealHooks = Pick<Hooks, 'define' | 'put'>;

/** `private` and `protected` are erased by now, so such a field becomes a getter that asks who reads. */
function guardField(owner: object, name: string, where: Whereabouts): void {
  const field = Object.getOwnPropertyDescriptor(owner, name);
  if (!field?.writable) return;
  let { value } = field;
  const guard = (): void => {
    if (where.isInTests) refuseLook(`uses the field ${name}, which is not public`);
  };
  Reflect.defineProperty(owner, name, {
    get: () => (guard(), value),
    set: (next) => (guard(), void (value = next)),
  });
}

/** Fails any test that reads source text, or uses a field with one of these names. */
export function seal(hooks: SealHooks, where: Whereabouts, privateNames: readonly string[]): void {
  Trial.isSealed = true;
  patch(Function.prototype, ['toString'], (toText, receiver) =>
    where.isInTests ? refuseLook('reads the source text of a function') : toText.call(receiver),
  );

  // A field is announced before it exists, so it is guarded at the next step.
  const announced: [owner: object, name: string][] = [];
  const announce = (owner: unknown, name: unknown): void => {
    if (where.isInTests || !privateNames.includes(name as string)) return;
    announced.push([Object(owner), name as string]);
  };
  where.onStep = () => {
    while (announced.length > 0) guardField(...announced.pop()!, where);
  };
  const [define, put] = [hooks.define.bind(hooks), hooks.put.bind(hooks)];
  hooks.define = (value, owner, name) => (announce(owner, name), define(value, owner, name));
  hooks.put = (result, owner, key) => (announce(owner, key), put(result, owner, key));
}
