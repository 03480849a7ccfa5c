import type { Card } from '#lib/cards/card.ts';
import { fullDeck } from '../../deck.ts';

const deck = fullDeck();
const hands: Card[][] = Array(4).fill([]);

for (let turn = 0; deck.length > 0; turn++) {
  hands[turn % 4].push(deck.shift()!);
}
console.log(hands[0].length);
