// @unrecorded
import { Card } from '#lib/cards/card.ts';
import type { CardLike } from '#lib/cards/notation.ts';
import { parseCards, words } from '#lib/cards/parse.ts';
import { anyOf, type Input, mapped } from '#lib/notebook/harness/inputs.ts';
import { DECK } from './deals.ts';

/** A check makes the same few cards thousands of times. */
const parsed = new Map<string, CardLike>();

/** `card('QH')` is a new queen of hearts. */
export function card(text: string): Card {
  if (!parsed.has(text)) parsed.set(text, parseCards(text)[0]);
  const { rank, suit } = parsed.get(text)!;
  return new Card(rank, suit);
}

/** `cards('2C 3C')`. A card may be repeated: each is an object of its own. */
export function cards(text: string): Card[] {
  return words(text).map(card);
}

/** `hands('2C 3C / 4C')` */
export function hands(text: string): Card[][] {
  return text.split('/').map(cards);
}

/** Any card. The same one may come up again, as an object of its own. */
export function anyCard(): Input<Card> {
  return mapped(anyOf(...DECK), card);
}
