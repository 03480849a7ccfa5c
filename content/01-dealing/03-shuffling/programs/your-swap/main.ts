import { Card } from '#lib/cards/card.ts';
import { swap } from '#lib/cards/swap.ts';

const ranks = [2, 4, 6, 8, 10, 12];
const cards = ranks.map((rank) => new Card(rank, 'clubs'));

for (let last = cards.length - 1; last > 0; last--) {
  const picked = Math.floor(Math.random() * (last + 1));
  swap(cards, last, picked);
}
