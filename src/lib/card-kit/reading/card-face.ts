import { face, spoken } from '#lib/cards/notation.ts';
import type { Face } from '#lib/diagrams/values.ts';
import { isRed } from '#lib/table/artwork.ts';
import { cardOf } from '#lib/table/cards.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Value } from '#lib/trace/query/values.ts';

export function faceOf(recording: Recording, value: Value, time: number): Face | null {
  const card = cardOf(recording, value, time);
  const colour = card && isRed(card.suit) ? 'var(--red-suit)' : undefined;
  return card && { text: face(card), spoken: spoken(card), noun: 'card', colour };
}
