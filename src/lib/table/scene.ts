import type { TableLayout } from '#lib/cards/layout.ts';
import type { CardLike } from '#lib/cards/notation.ts';

/** A card where it lies. A card in two places is two of these, with one `id`. */
export interface PlacedCard extends CardLike {
  /** The card's object in the recording. */
  readonly id: number;
  readonly faceUp: boolean;
  /** The value of the pile's badge field, once the card has one. */
  readonly badge: number | null;
}

/** Cards in no pile, and what holds them. */
export interface Flight {
  readonly holder: 'variable' | 'return' | 'nothing';
  /** The variable's name, if a variable holds them. */
  readonly name: string;
  /** Another variable refers to them too. */
  readonly shared?: boolean;
  readonly cards: readonly PlacedCard[];
  /** The pile that the first of them was last in. */
  readonly from: number | null;
}

/** Where every card is at one step: all that the table draws. */
export interface Scene {
  readonly layout: TableLayout;
  /** One for each pile of the layout, bottom first. */
  readonly piles: readonly (readonly PlacedCard[])[];
  /** For each pile, how many cards lie beneath those given. Only a huge pile has any. */
  readonly unread?: readonly number[];
  readonly flights: readonly Flight[];
  /** The running function's variables that refer to a card, by the card's id. */
  readonly variables: ReadonlyMap<number, readonly string[]>;
}

/** "the pot", "column 3" */
export function placeOf({ layout }: Pick<Scene, 'layout'>, pile: number): string {
  const { phrase, name } = layout.piles[pile];
  const isNumbered = /(\d|\b(one|two|three|four))$/i.test(name);
  return phrase ?? `${isNumbered ? '' : 'the '}${name.toLowerCase()}`;
}

export function countOf({ piles, unread }: Scene, pile: number): number {
  return piles[pile].length + (unread?.[pile] ?? 0);
}

/** What is printed beside cards in flight. */
export function holderOf({ holder, name }: Flight): string {
  return { variable: name, return: 'returned', nothing: 'in no pile' }[holder];
}

/** The ids of the cards that lie in more than one place. */
export function doubled(scene: Scene): Set<number> {
  const seen = new Set<number>();
  const twice = new Set<number>();
  for (const { id } of scene.piles.flat()) (seen.has(id) ? twice : seen).add(id);
  return twice;
}

/** The cards that a move from this pile can take: a column's face-up run, or else the top card. */
export function movable(scene: Scene, pile: number): readonly PlacedCard[] {
  const cards = scene.piles[pile] ?? [];
  if (scene.layout.piles[pile]?.spread !== 'column') return cards.slice(-1);
  return cards.slice(cards.findLastIndex((card) => !card.faceUp) + 1);
}
