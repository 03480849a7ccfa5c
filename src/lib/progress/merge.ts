import { isAuthored, type Json, writeEntry } from './entry.ts';
import { isObject } from './envelope.ts';
import type { Shelf } from './shelf.ts';
import {
  type Holdings,
  holdsCode,
  isDone,
  keep,
  keepText,
  nameOf,
  replace,
  type Work,
} from './work.ts';

/** What importing does to one piece. The version that loses is kept as an earlier one. */
export type Effect = 'added' | 'replaced' | 'outdone' | 'same';

/** `isOwn` tells the learner's code from the course's. */
export function effectOf(shelf: Shelf, incoming: Work, isOwn = holdsCode): Effect {
  const current = shelf.slots.get(nameOf(incoming))?.entry;
  if (current === undefined || current === 'corrupt') return 'added';
  if (current === 'newer') return 'outdone';
  if (canonical(current.value) === canonical(incoming.value)) return 'same';
  // Any code outranks none, and a solved exercise outranks a later attempt that was left unfinished.
  const lead =
    Number(isOwn(incoming)) - Number(isOwn({ ...incoming, ...current })) ||
    Number(isDone(incoming.value)) - Number(isDone(current.value)) ||
    incoming.savedAt - current.savedAt;
  return lead > 0 ? 'replaced' : 'outdone';
}

/** A tool that saved the file again may have put its keys in another order. */
function canonical(value: Json): string {
  return JSON.stringify(value, (_, part: Json) =>
    isObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function merge(
  shelf: Shelf,
  { work, earlier, unreadable }: Holdings,
  isOwn = holdsCode,
): void {
  for (const incoming of work) {
    const effect = effectOf(shelf, incoming, isOwn);
    const name = nameOf(incoming);
    if (effect === 'same') continue;
    if (effect === 'outdone') {
      if (isAuthored(name)) keep(shelf, incoming);
    } else if (isAuthored(name)) replace(shelf, incoming);
    else shelf.put(name, writeEntry(incoming));
  }
  for (const each of earlier) keep(shelf, each);
  for (const each of unreadable) keepText(shelf, each);
}
