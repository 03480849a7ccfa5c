import type { Picker } from '../given/pick.ts';

const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

export const NEW_DECK = [...'CDHS'].flatMap((suit) =>
  RANKS.map((rank) => rank + suit),
);

export function shuffled(pick: Picker, decks = 1): string[] {
  const cards = Array.from({ length: decks }, () => NEW_DECK).flat();
  for (let last = cards.length - 1; last > 0; last--) {
    const other = pick(last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

export function sorted(cards: readonly string[]): string[] {
  return [...cards].sort(
    (a, b) => NEW_DECK.indexOf(a) - NEW_DECK.indexOf(b),
  );
}

export function dealLines(
  pick: Picker,
  players = 4,
  decks = 1,
): string[] {
  const cards = shuffled(pick, decks);
  return Array.from({ length: players }, (_, seat) => {
    const hand = cards.filter((_, at) => at % players === seat);
    return `Player ${seat + 1}: ${sorted(hand).join(' ')}`;
  });
}

/** Each card changes places with itself. */
export const noShuffle: Picker = (n) => n - 1;
