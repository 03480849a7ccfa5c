import type { Card } from '#lib/cards/card.ts';
import { fisherYates } from '#lib/cards/shuffles.ts';
import { fullDeck } from '../../deck.ts';

export function anyCards(count: number): Card[] {
  const deck = fullDeck();
  fisherYates(deck, (n) => Math.floor(Math.random() * n));
  return deck.slice(0, count);
}
