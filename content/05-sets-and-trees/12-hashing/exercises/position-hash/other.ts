import type { Card } from '#lib/cards/card.ts';
import { position } from '#lib/cards/notation.ts';

export function hashOf(hands: Card[][]): number {
  return [...position(hands)].reduce(
    (hash, letter) =>
      Math.imul(hash ^ letter.charCodeAt(0), 16_777_619),
    0,
  );
}
