import { Card } from '#lib/cards/card.ts';
import { everyCard } from '#lib/games/war/order.ts';

function movesToEmpty(cards: Card[]): number {
  let moves = 0;
  while (cards.length > 0) {
    // What shift() does: close the gap at index 0.
    for (let i = 1; i < cards.length; i++) {
      cards[i - 1] = cards[i];
      moves++;
    }
    cards.length--;
  }
  return moves;
}

const four = [2, 3, 4, 5].map((rank) => new Card(rank, 'clubs'));
console.log(movesToEmpty(four));
console.log(movesToEmpty(everyCard()));
