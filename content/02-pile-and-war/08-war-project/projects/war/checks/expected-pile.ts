// @unrecorded
import type { Card } from '../given/card.ts';
import type { Picker } from '../given/pick.ts';
import { shuffle } from './expected.ts';

export interface Operations extends Iterable<Card> {
  putOnTop(card: Card): void;
  putAtBottom(card: Card): void;
  takeTop(): Card;
  isEmpty(): boolean;
  shuffle(pick: Picker): void;
  sort(): void;
}

const placeOf = ({ suit, rank }: Card): number =>
  'dhcs'.indexOf(suit[0]) * 13 + rank;

export function expectedPile(): Operations {
  const cards: Card[] = [];
  return {
    putOnTop: (card) => cards.unshift(card),
    putAtBottom: (card) => cards.push(card),
    takeTop() {
      if (cards.length === 0) throw new Error('The pile is empty.');
      return cards.shift()!;
    },
    isEmpty: () => cards.length === 0,
    shuffle: (pick) => shuffle(cards, pick),
    sort: () => cards.sort((a, b) => placeOf(a) - placeOf(b)),
    [Symbol.iterator]: () => cards.values(),
  };
}
