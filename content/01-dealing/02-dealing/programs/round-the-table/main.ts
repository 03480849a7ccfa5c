import type { Card } from '#lib/cards/card.ts';
import { anyCards } from './any-cards.ts';

const deck = anyCards(9);
const hands: Card[][] = [[], [], [], []];

for (let turn = 0; deck.length > 0; turn++) {
  hands[turn % 4].push(deck.shift()!);
}
