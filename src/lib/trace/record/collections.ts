import { Code, Key, positionKey } from '#lib/trace/format.ts';
import type { Objects } from './objects.ts';
import { original, SafeMap } from './originals.ts';

const eachOfMap = original<void>(Map.prototype, 'forEach');
const eachOfSet = original<void>(Set.prototype, 'forEach');

interface Entries {
  /** Entry n keeps its key at position 2n, and a Map's value at 2n + 1. */
  readonly numbers: Map<unknown, number>;
  readonly hasValues: boolean;
  next: number;
}

/** Notes changes to Maps and Sets. Entries are numbered as they come, which keeps their order. */
export class Collections {
  readonly #entries = new SafeMap<number, Entries>();

  constructor(private readonly objects: Objects) {}

  read(id: number, collection: object, kind: 'map' | 'set'): void {
    this.#entries.set(id, { numbers: new SafeMap(), hasValues: kind === 'map', next: 0 });
    const each = kind === 'map' ? eachOfMap : eachOfSet;
    each(collection, (value: unknown, key: unknown) => this.put(id, key, value));
  }

  put(id: number, key: unknown, value: unknown): void {
    const entries = this.#entries.get(id);
    if (!entries) return;
    let number = entries.numbers.get(key);
    if (number === undefined) {
      number = entries.next++;
      entries.numbers.set(key, number);
      // A collection keeps -0 as 0.
      this.#write(id, positionKey(2 * number), key === 0 ? 0 : key);
      this.#write(id, Key.size, entries.numbers.size);
    }
    if (entries.hasValues) this.#write(id, positionKey(2 * number + 1), value);
  }

  delete(id: number, key: unknown): void {
    const entries = this.#entries.get(id);
    const number = entries?.numbers.get(key);
    if (!entries || number === undefined) return;
    entries.numbers.delete(key);
    this.objects.write(id, positionKey(2 * number), Code.absent);
    this.#write(id, Key.size, entries.numbers.size);
  }

  clear(id: number): void {
    const entries = this.#entries.get(id);
    if (!entries || entries.numbers.size === 0) return;
    entries.numbers.clear();
    this.#write(id, Key.start, entries.next);
    this.#write(id, Key.size, 0);
  }

  #write(id: number, key: number, value: unknown): void {
    this.objects.write(id, key, this.objects.encode(value));
  }
}
