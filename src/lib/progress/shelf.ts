import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { earlierName, isAuthored, readEntry } from './entry.ts';

export type Trouble = 'blocked' | 'full' | 'newer' | 'corrupt' | 'two-tabs';

export interface Slot {
  readonly text: string;
  readonly entry: ReturnType<typeof readEntry>;
}

/** One tab's view of the browser's storage. What cannot be stored stays here, in memory. */
export class Shelf {
  readonly slots = new SvelteMap<string, Slot>();
  /** Names whose change has yet to reach the storage. */
  readonly unsaved = new SvelteSet<string>();
  /** What the learner has yet to be told. */
  readonly troubles = new SvelteSet<Trouble>();

  /** The texts this tab has shown, which it may replace without keeping them. */
  readonly #known = new Map<string, string | undefined>();
  readonly #written = new Set<string>();
  /** For each text that was set aside, the name that must not be overwritten until it is stored. */
  readonly #asides = new Map<string, string>();
  /** Troubles that recur with every key press are told once, until saving works again. */
  readonly #told = new Set<Trouble>();

  constructor(
    readonly storage: Storage | null,
    readonly prefix: string,
  ) {
    this.refresh();
    for (const [name, { text, entry }] of [...this.slots]) {
      if (entry === 'corrupt' && !name.startsWith('earlier:')) this.put(name, undefined);
      else this.#known.set(name, text);
      if (entry === 'newer') this.#tell('newer');
    }
  }

  /** Stores a text at once, or removes it. Whatever was waiting for room is tried again. */
  put(name: string, text: string | undefined): void {
    this.#show(name, text);
    this.unsaved.add(name);
    // This change goes first, since it may make room for the others.
    for (const waiting of [name, ...this.unsaved]) {
      if (!this.unsaved.has(waiting)) continue;
      const trouble = this.#write(waiting);
      if (!trouble) this.unsaved.delete(waiting);
      else if (isAuthored(waiting)) this.#tell(trouble);
    }
    if (this.unsaved.size > 0) return;
    for (const mended of ['full', 'blocked'] as const) {
      this.troubles.delete(mended);
      this.#told.delete(mended);
    }
  }

  /** Keeps a text as an earlier version of a name that is about to change. */
  setAside(name: string, text: string): void {
    this.#asides.set(earlierName(name, text), name);
    this.put(earlierName(name, text), text);
  }

  /** Follows what another tab did to one key, or to any. `replaced` is the text that it found there. */
  refresh(key: string | null = null, replaced: string | null = null): void {
    const held = [...this.slots.keys()].map((name) => this.prefix + name);
    for (const each of key === null ? [...held, ...this.#keys()] : [key]) {
      if (each.startsWith(this.prefix)) this.#follow(each.slice(this.prefix.length), replaced);
    }
  }

  /** Removes everything of this course's, readable or not. */
  erase(): void {
    for (const key of this.#keys()) this.storage?.removeItem(key);
    const { slots, unsaved, troubles } = this;
    for (const each of [slots, unsaved, troubles, this.#known, this.#written, this.#told]) {
      each.clear();
    }
  }

  #keys(): string[] {
    const { storage, prefix } = this;
    const keys = Array.from({ length: storage?.length ?? 0 }, (_, index) => storage!.key(index));
    return keys.filter((key): key is string => Boolean(key?.startsWith(prefix)));
  }

  #follow(name: string, replaced: string | null): void {
    const stored = this.storage?.getItem(this.prefix + name) ?? undefined;
    const mine = this.slots.get(name)?.text;
    if (this.unsaved.has(name) || stored === mine) return;
    this.#show(name, stored);
    if (this.slots.get(name)?.entry !== 'corrupt') this.#known.set(name, stored);
    // Two tabs can write in the same instant, each unaware of the other.
    if (this.#written.delete(name) && stored && mine && mine !== replaced && isAuthored(name)) {
      this.put(earlierName(name, mine), mine);
    }
  }

  #write(name: string): Trouble | null {
    if (!this.storage) return 'blocked';
    const key = this.prefix + name;
    const text = this.slots.get(name)?.text;
    try {
      const stored = this.storage.getItem(key);
      if (stored !== null && stored !== text && !name.startsWith('earlier:')) {
        if (readEntry(stored) === 'newer') return 'newer';
        if ([...this.unsaved].some((each) => this.#asides.get(each) === name)) return 'full';
        if (stored !== this.#known.get(name)) this.#rescue(name, stored);
      }
      if (text === undefined) this.storage.removeItem(key);
      else this.storage.setItem(key, text);
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
    this.#asides.delete(name);
    this.#known.set(name, text);
    this.#written.add(name);
    return null;
  }

  /** Keeps a text that this tab did not write. If that throws, the text is not replaced. */
  #rescue(name: string, text: string): void {
    const isCorrupt = readEntry(text) === 'corrupt';
    if (!isCorrupt && !isAuthored(name)) return;
    const earlier = earlierName(name, text);
    this.storage?.setItem(this.prefix + earlier, text);
    this.#show(earlier, text);
    this.troubles.add(isCorrupt ? 'corrupt' : 'two-tabs');
  }

  #show(name: string, text: string | undefined): void {
    if (text === undefined) this.slots.delete(name);
    else this.slots.set(name, { text, entry: readEntry(text) });
  }

  #tell(trouble: Trouble): void {
    if (!this.#told.has(trouble)) this.troubles.add(trouble);
    this.#told.add(trouble);
  }
}
