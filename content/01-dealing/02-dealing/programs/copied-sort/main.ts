import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import { swap } from '#lib/cards/swap.ts';

interface WeightedCard {
  rank: number;
  suit: string;
  weight: number;
}

function sortByRank(cards: WeightedCard[]): void {
  for (let start = 0; start < cards.length - 1; start++) {
    for (let i = cards.length - 1; i > start; i--) {
      if (cards[i].rank < cards[i - 1].weight) {
        swap(cards, i, i - 1);
      }
    }
  }
}

const hand = [
  { rank: 2, suit: 'clubs', weight: 815 },
  { rank: 5, suit: 'hearts', weight: 64 },
  { rank: 13, suit: 'spades', weight: 390 },
];
sortByRank(hand);
bubbleSort(hand, (card) => card.rank);
