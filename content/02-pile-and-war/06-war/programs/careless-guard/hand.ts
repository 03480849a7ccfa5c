import { Card } from '#lib/cards/card.ts';
import { parseCards } from '#lib/cards/parse.ts';
import { Pile } from '#lib/games/war/pile.ts';

export { count } from '#lib/games/war/pile-extras.ts';

export function hand(text: string): Pile {
  return Pile.of(
    parseCards(text).map(({ rank, suit }) => new Card(rank, suit)),
  );
}
