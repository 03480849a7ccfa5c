import type { Card } from '#lib/cards/card.ts';

export { cards } from '../../../../02-pile-and-war/04-pile/programs/support/cards.ts';

export function byRank(a: Card, b: Card): number {
  return a.rank - b.rank;
}
