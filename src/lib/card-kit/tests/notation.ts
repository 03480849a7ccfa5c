// @unrecorded
import { Card } from '#lib/cards/card.ts';
import { parseCards, words } from '#lib/cards/parse.ts';
import { anyOf, type Input, mapped } from '#lib/notebook/harness/inputs.ts';
import { DECK } from './deals.ts';

/** `card('QH')` is a new queen of hearts. */
export function card(text: string): Card {
  const [{ rank, suit }] = parseCards(text);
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
