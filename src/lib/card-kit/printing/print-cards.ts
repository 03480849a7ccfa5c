// @unrecorded
// Runs in the sandbox before a cell, and makes console.log print cards and piles as their faces.
import { face } from '#lib/cards/notation.ts';
import { isCard } from './is-card.ts';

/** Nothing for an iterator, which printing must not use up. */
function itemsOf(value: unknown): unknown[] {
  const isPile =
    typeof value === 'object' && value && Symbol.iterator in value && !('next' in value);
  return isPile ? [...(value as Iterable<unknown>)] : [];
}

function shown(value: unknown): unknown {
  if (isCard(value)) return face(value);
  const items = itemsOf(value);
  if (items.length === 0) return value;
  if (items.every(isCard)) return items.map(face).join(' ');
  const hands = items.map(itemsOf);
  const areHands = hands.every((hand) => hand.length > 0 && hand.every(isCard));
  return areHands ? hands.map(shown).join('\n') : value;
}

const { log } = console;
console.log = (...values: unknown[]) => log(...values.map(shown));
