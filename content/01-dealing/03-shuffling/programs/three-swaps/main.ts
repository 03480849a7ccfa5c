import { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { swapWithAny } from '#lib/cards/shuffles.ts';

const cards = [1, 2, 3].map((rank) => new Card(rank, 'clubs'));
const answers = [2, 1, 1];
swapWithAny(cards, () => answers.shift()!);
console.log(faces(cards));
