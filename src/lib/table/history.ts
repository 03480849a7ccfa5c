import type { PileLayout, TableLayout } from '#lib/cards/layout.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { countUpTo } from '#lib/trace/query/search.ts';
import { Ref } from '#lib/trace/query/values.ts';
import { property } from './cards.ts';
import { findPile } from './piles.ts';
import { remembered } from '#lib/trace/query/remembered.ts';

/** Only the first four decks' worth of cards are missed when they are lost. */
const MOST_KNOWN = 208;
/** How far back a card's last pile is looked for, in copies made of it. */
const MOST_STORES = 200;

/** The first objects to be given a suit, each with the write that did so. */
export const suited = remembered(({ heap, writes }: Recording) => {
  const isSuit: boolean[] = [];
  const found = new Map<Ref, number>();
  for (let write = 0; write < writes.length && found.size < MOST_KNOWN; write++) {
    const key = writes.keyOf(write);
    if (key >= 0) continue;
    if (!(isSuit[~key] ??= /^#?suit$/.test(heap.keyName(key)))) continue;
    const object = heap.objectWritten(write)!;
    if (!found.has(object)) found.set(object, write);
  }
  return found;
});

const storesIn = remembered(({ writes }: Recording) =>
  remembered((card: Ref) => writes.storing(card).filter((at) => writes.ownerOf(at) < 0)),
);

/** Every write that put a card into an array or other object, in order. */
export function storesOf(recording: Recording, card: Ref): readonly number[] {
  return storesIn(recording)(card);
}

/** The pile whose storage a write changed, judged at a time; or -1. */
function pileWritten(recording: Recording, layout: TableLayout, write: number, at: number): number {
  const { heap, values, writes } = recording;
  const [object, card] = [heap.objectWritten(write), values.decode(writes.codeOf(write))];
  return layout.piles.findIndex((pile) => {
    const found = findPile(recording, pile, at);
    return found instanceof Ref ? found === card : found?.list === object;
  });
}

const pilesWritten = remembered((_: Recording) =>
  remembered((_: TableLayout) => new Map<number, number>()),
);

/** The pile into which a write put a card, or -1. */
export function pileEntered(recording: Recording, layout: TableLayout, write: number): number {
  const known = pilesWritten(recording)(layout);
  let pile = known.get(write);
  if (pile === undefined) {
    const step = Math.min(recording.writes.stepShowing(write), recording.lastStep);
    // An array may be filled first and become a pile later.
    const later = recording.machine?.nextRest(step) ?? recording.lastStep;
    pile = pileWritten(recording, layout, write, recording.timeOf(step));
    if (pile < 0) pile = pileWritten(recording, layout, write, recording.timeOf(later));
    known.set(write, pile);
  }
  return pile;
}

/** The last pile that a card was put in before a time, of those that pass a test. */
export function lastPile(
  recording: Recording,
  layout: TableLayout,
  card: Ref,
  time: number,
  passes: (pile: PileLayout) => boolean = () => true,
): number | null {
  const stores = storesOf(recording, card);
  const count = countUpTo(stores, time - 1);
  for (let index = count - 1; index >= Math.max(0, count - MOST_STORES); index--) {
    const pile = pileEntered(recording, layout, stores[index]);
    if (pile >= 0 && passes(layout.piles[pile])) return pile;
  }
  return null;
}

/** A card's own `faceUp` decides, then its pile. In no pile, it shows its face. */
export function isFaceUp(
  recording: Recording,
  layout: TableLayout,
  card: Ref,
  pile: number | null,
  time: number,
): boolean {
  const own = property(recording, card, 'faceUp', time);
  if (typeof own === 'boolean') return own;
  if (pile === null) return true;
  const { facing } = layout.piles[pile];
  if (facing !== 'kept') return facing !== 'down';
  const source = lastPile(recording, layout, card, time, (other) => other.facing !== 'kept');
  return source !== null && layout.piles[source].facing !== 'down';
}
