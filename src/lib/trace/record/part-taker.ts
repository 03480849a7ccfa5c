import { NONE } from '#lib/trace/format.ts';
import type { Evaluation, PartsRequest } from '#lib/trace/parts.ts';
import { boundedText } from './constants.ts';
import { describe } from './describe.ts';
import { idOf } from './identity.ts';
import type { Objects } from './objects.ts';
import { append, isObject, list, SafeMap, toArray } from './originals.ts';

interface Taken extends Omit<Evaluation, 'object'> {
  readonly value: object | null;
}

/** Keeps the values of some steps' sub-expressions, during a run that is then thrown away. */
export class PartTaker {
  readonly #wanted = new SafeMap<number, true>();
  readonly #taken = list<Taken>();

  constructor(
    { steps }: PartsRequest,
    private readonly objects: Objects,
  ) {
    for (const step of steps) this.#wanted.set(step, true);
  }

  /** The `part` hook. It must meet no object, which would move the numbers of all later ones. */
  readonly take = <Value>(value: Value, part: number): Value => {
    const { log } = this.objects;
    if (log.quiet || !this.#wanted.has(log.current)) return value;
    append(this.#taken, {
      ...{ step: log.current, site: log.site, part },
      ...{ steps: log.steps, time: log.tables.writes.length },
      text: this.#text(value),
      value: isObject(value) ? value : null,
    });
    return value;
  };

  /** An object that was new when its part finished may have been given a number since. */
  get evaluations(): Evaluation[] {
    return toArray(this.#taken as ArrayLike<Taken>, ({ value, ...taken }) => {
      const id = value ? idOf(value) : NONE;
      if (id === NONE) return { ...taken, object: null };
      return { ...taken, text: describe(this.objects, value), object: id };
    });
  }

  #text(value: unknown): string {
    const { objects } = this;
    if (!isObject(value)) return boundedText(value);
    return idOf(value) === NONE ? objects.log.look(() => describe(objects, value)) : '';
  }
}
