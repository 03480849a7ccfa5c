import { earlierName, type Entry, WORK_KINDS, type WorkKind, writeEntry } from './entry.ts';
import type { Shelf } from './shelf.ts';

export interface Work extends Entry {
  readonly kind: WorkKind;
  readonly id: string;
}

/** A stored text that is corrupt or from a newer Faceup, exactly as it was found. */
export interface Unreadable {
  readonly name: string;
  readonly text: string;
}

/** Everything that is saved for one learner. */
export interface Holdings {
  readonly work: readonly Work[];
  /** Versions that a reset, an import or another tab replaced. */
  readonly earlier: readonly Work[];
  readonly unreadable: readonly Unreadable[];
}

const EARLIER = /^earlier:\w+:/;

export function holdingsOf(shelf: Shelf): Holdings {
  const [work, earlier, unreadable]: [Work[], Work[], Unreadable[]] = [[], [], []];
  for (const [slotName, { text, entry }] of shelf.slots) {
    const name = slotName.replace(EARLIER, '');
    const kind = WORK_KINDS.find((each) => name.startsWith(`${each}:`));
    if (!kind || typeof entry === 'string') unreadable.push({ name, text });
    else
      (name === slotName ? work : earlier).push({
        kind,
        id: name.slice(kind.length + 1),
        ...entry,
      });
  }
  return { work, earlier: earlier.sort((a, b) => b.savedAt - a.savedAt), unreadable };
}

export function nameOf({ kind, id }: Work): string {
  return `${kind}:${id}`;
}

export function isDone(value: unknown): boolean {
  return (value as { done?: unknown } | null | undefined)?.done === true;
}

/** False for a piece that was only run, reset or given a hint. */
export function holdsCode({ value }: Work): boolean {
  const { code, files } = Object(value);
  return typeof code === 'string' || Object.keys(Object(files)).length > 0;
}

export function keepText(shelf: Shelf, { name, text }: Unreadable): void {
  shelf.put(earlierName(name, text), text);
}

export function keep(shelf: Shelf, work: Work): void {
  keepText(shelf, { name: nameOf(work), text: writeEntry(work) });
}

export function discard(shelf: Shelf, earlier: Work): void {
  shelf.put(earlierName(nameOf(earlier), writeEntry(earlier)), undefined);
}

/** Makes a version the current one. The one it replaces is kept first. */
export function replace(shelf: Shelf, work: Work): void {
  const name = nameOf(work);
  const current = shelf.slots.get(name);
  if (current) shelf.setAside(name, current.text);
  shelf.put(name, writeEntry(work));
}

export function restore(shelf: Shelf, earlier: Work): void {
  replace(shelf, { ...earlier, savedAt: Date.now() });
  if (!shelf.unsaved.has(nameOf(earlier))) discard(shelf, earlier);
}
