import { Card } from '#lib/cards/card.ts';
import { parseCards } from '#lib/cards/parse.ts';

/** New cards from their short names: `cards('QH 7C')`. */
export function cards(names: string): Card[] {
  return parseCards(names).map(
    ({ rank, suit }) => new Card(rank, suit),
  );
}
