import { untrack } from 'svelte';
import { resolve } from '$app/paths';
import { presenting } from '#lib/ui/presenting.svelte.ts';
import { isAuthored, type Json, type WorkKind, writeEntry } from './entry.ts';
import { persistence } from './persistence.svelte.ts';
import { Shelf } from './shelf.ts';

export type { Json, WorkKind };

/** Each copy of the course on an origin has its own work, under the path of its home page. */
function openShelf(): Shelf {
  if (typeof window === 'undefined') return new Shelf(null, '');
  const prefix = `faceup:${new URL(resolve('/'), location.href).pathname}:`;
  try {
    const opened = new Shelf(localStorage, prefix);
    addEventListener('storage', ({ key, oldValue }) => opened.refresh(key, oldValue));
    addEventListener('pageshow', () => opened.refresh());
    return opened;
  } catch {
    // Where storage is blocked, even naming it throws.
    return new Shelf(null, prefix);
  }
}

export const shelf = openShelf();

/** A class sees nothing of the lecturer's own work, and what it does is never stored. */
const blackboard = new Shelf(null, '');
export const shelfFor = (kind: WorkKind): Shelf =>
  presenting.on && kind !== 'setting' ? blackboard : shelf;

/** The learner's work. Reading is reactive. A value may come from a file, so check its shape. */
export const progress = {
  get(kind: WorkKind, id: string): Json | undefined {
    const entry = shelfFor(kind).slots.get(`${kind}:${id}`)?.entry;
    return typeof entry === 'object' ? entry.value : undefined;
  },

  set(kind: WorkKind, id: string, value: Json): void {
    const text = JSON.stringify(value);
    untrack(() => {
      // Two tabs that save what they have just been shown would otherwise echo for ever.
      if (text === JSON.stringify(progress.get(kind, id))) return;
      shelfFor(kind).put(`${kind}:${id}`, writeEntry({ savedAt: Date.now(), value }));
      if (isAuthored(`${kind}:`) && shelfFor(kind).storage) void persistence.ask();
    });
  },

  remove(kind: WorkKind, id: string): void {
    untrack(() => shelfFor(kind).put(`${kind}:${id}`, undefined));
  },
};
