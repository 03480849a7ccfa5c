import { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { fisherYates } from '#lib/cards/shuffles.ts';
import { boundedPicker } from '#lib/random/pickers.ts';

const ranks = [1, 2, 3, 4, 5, 6];
const cards = ranks.map((rank) => new Card(rank, 'clubs'));
fisherYates(cards, boundedPicker(3));
console.log(faces(cards));
