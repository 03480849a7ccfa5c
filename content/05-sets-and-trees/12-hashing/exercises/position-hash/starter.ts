import type { Card } from '#lib/cards/card.ts';
import { numberOf } from '../../programs/support/number-of.ts';

export function hashOf(hands: Card[][]): number {
  // numberOf(card) is different for each card, from 1 to 52.
  return 0;
}
