import { face, type CardLike } from '#lib/cards/notation.ts';
import { Ref, valueText, type Value } from '#lib/trace/query/values.ts';

/** Tells a card from any other value. Without one, cards are drawn like all objects. */
export type CardOf = (value: Value, time: number) => CardLike | null;

export const noCards: CardOf = () => null;

/** A value where there is little room: `Q♥`, `ƒ double`, `Pile #2`. */
export function briefText(value: Value, card: CardLike | null): string {
  if (card) return face(card);
  const isFunction = value instanceof Ref && value.type.kind === 'function';
  return isFunction ? `ƒ ${value.type.name}`.trim() : valueText(value);
}
