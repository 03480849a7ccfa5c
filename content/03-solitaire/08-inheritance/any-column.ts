import { type Card, SUITS } from '#lib/cards/card.ts';
import { faceUp } from '#lib/games/solitaire/position.ts';
import { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import {
  anyArray,
  anyCard,
  anyInteger,
  anyObject,
  type Input,
  mapped,
} from 'faceup/card-tests';

function runFrom(first: Card, length: number): SolitaireCard[] {
  // Clubs alternate with diamonds, and hearts with spades.
  const suitAt = (n: number): number =>
    SUITS.indexOf(first.suit) ^ (n % 2);
  return Array.from({ length: Math.min(length, first.rank) }, (_, n) =>
    faceUp({ rank: first.rank - n, suit: SUITS[suitAt(n)] }),
  );
}

/** For tests: hidden cards and then a run. Either may be missing. */
export function anyColumn(): Input<SolitaireCard[]> {
  const parts = anyObject({
    hidden: anyArray(anyCard(), { most: 6 }),
    first: anyCard(),
    length: anyInteger(0, 13),
  });
  return mapped(parts, ({ hidden, first, length }) => {
    const column = runFrom(first, length);
    for (const { rank, suit } of hidden) {
      const card = new SolitaireCard(rank, suit);
      if (!column.some((other) => other.equals(card)))
        column.unshift(card);
    }
    return column;
  });
}
