import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { weigh } from '#lib/cards/shuffles.ts';
import { boundedPicker } from '#lib/random/pickers.ts';

const ranks = [1, 2, 3, 4, 5, 6];
const cards = ranks.map((rank) => new Card(rank, 'clubs'));
const weights = weigh(cards, boundedPicker(1));

bubbleSort(cards, (card) => weights.get(card)!);
console.log(`By weight: ${faces(cards)}`);

bubbleSort(cards, (card) => card.rank);
console.log(`By rank:   ${faces(cards)}`);
