import type { Card } from '#lib/cards/card.ts';
import { numberOf } from '../../programs/support/number-of.ts';

export function hashOf(hands: Card[][]): number {
  let sum = 0;
  for (const card of hands[0]) sum += numberOf(card);
  return sum;
}
