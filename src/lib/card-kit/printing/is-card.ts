// @unrecorded
import { ACE, KING, SUITS } from '#lib/cards/card.ts';
import type { CardLike } from '#lib/cards/notation.ts';

export function isCard(value: unknown): value is CardLike {
  const { rank, suit } = Object(value);
  return Number.isInteger(rank) && rank >= ACE && rank <= KING && SUITS.includes(suit);
}
