import type { Card } from '#lib/cards/card.ts';
import { numberOf } from '../../programs/support/number-of.ts';

const END_OF_HAND = 53;

function mix(hash: number, next: number): number {
  return (hash * 31 + next) % 1_000_003;
}

export function hashOf(hands: Card[][]): number {
  let hash = 0;
  for (const hand of hands) {
    for (const card of hand) hash = mix(hash, numberOf(card));
    hash = mix(hash, END_OF_HAND);
  }
  return hash;
}
