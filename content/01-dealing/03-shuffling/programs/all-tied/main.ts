import { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { sortByWeight } from '#lib/cards/shuffles.ts';

const cards = [2, 3, 1].map((rank) => new Card(rank, 'clubs'));
sortByWeight(cards, () => 499);
console.log(faces(cards));
