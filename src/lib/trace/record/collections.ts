import { Code, entryKey, Key, Part } from '#lib/trace/format.ts';
import type { Objects } from './objects.ts';
import { original, SafeMap } from './originals.ts';

const eachOfMap = original<void>(Map.prototype, 'forEach');
const eachOfSet = original<void>(Set.prototype, 'forEach');

/** The entries that are there form a ring, so that a reader can be led past those that have gone. */
class Entry {
  previous: Entry = this;
  next: Entry = this;

  constructor(public number: number) {}
}

interface Entries {
  readonly byKey: Map<unknown, Entry>;
  readonly hasValues: boolean;
  /** Stands between the last entry and the first, with the number that the next one will get. */
  readonly end: Entry;
}

/** Notes changes to Maps and Sets. Entries are numbered as they come, which keeps their order. */
export class Collections {
  readonly #entries = new SafeMap<number, Entries>();

  constructor(private readonly objects: Objects) {}

  read(id: number, collection: object, kind: 'map' | 'set'): void {
    this.#entries.set(id, { byKey: new SafeMap(), hasValues: kind === 'map', end: new Entry(0) });
    const each = kind === 'map' ? eachOfMap : eachOfSet;
    each(collection, (value: unknown, key: unknown) => this.put(id, key, value));
  }

  put(id: number, key: unknown, value: unknown): void {
    const entries = this.#entries.get(id);
    if (!entries) return;
    const { byKey, end } = entries;
    let entry = byKey.get(key);
    if (!entry) {
      entry = new Entry(end.number++);
      link(end.previous, entry);
      link(entry, end);
      byKey.set(key, entry);
      // A collection keeps -0 as 0.
      this.#write(id, entryKey(entry.number, Part.key), key === 0 ? 0 : key);
      this.#write(id, Key.size, byKey.size);
    }
    if (entries.hasValues) this.#write(id, entryKey(entry.number, Part.value), value);
  }

  delete(id: number, key: unknown): void {
    const entries = this.#entries.get(id);
    const entry = entries?.byKey.get(key);
    if (!entries || !entry) return;
    const { number, previous, next } = entry;
    entries.byKey.delete(key);
    link(previous, next);
    const before = previous === entries.end ? Key.start : entryKey(previous.number, Part.next);
    this.#write(id, before, next.number);
    this.objects.write(id, entryKey(number, Part.key), Code.absent);
    this.#write(id, Key.size, entries.byKey.size);
  }

  clear(id: number): void {
    const entries = this.#entries.get(id);
    if (!entries || entries.byKey.size === 0) return;
    entries.byKey.clear();
    link(entries.end, entries.end);
    this.#write(id, Key.start, entries.end.number);
    this.#write(id, Key.size, 0);
  }

  #write(id: number, key: number, value: unknown): void {
    this.objects.write(id, key, this.objects.encode(value));
  }
}

function link(previous: Entry, next: Entry): void {
  previous.next = next;
  next.previous = previous;
}
