import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import { Card } from '#lib/cards/card.ts';
import { weigh } from '#lib/cards/shuffles.ts';
import { scaledPicker } from '#lib/random/pickers.ts';

const deck = [1, 2, 3, 4, 5, 6].map((rank) => new Card(rank, 'hearts'));
const weights = weigh(deck, scaledPicker(9));

bubbleSort(deck, (card) => weights.get(card)!);
