import { ACE, KING, SUITS } from '#lib/cards/card.ts';
import type { CardLike } from '#lib/cards/notation.ts';
import { parseCards, words } from '#lib/cards/parse.ts';
import type { Pile } from './pile.ts';
import { SolitaireCard } from './solitaire-card.ts';

/** Small letters lie face down: `jc` is a hidden jack of clubs. */
export function cardFrom(word: string): SolitaireCard {
  const [{ rank, suit }] = parseCards(word);
  const card = new SolitaireCard(rank, suit);
  if (word === word.toUpperCase()) card.turn();
  return card;
}

export function cardsFrom(text: string): SolitaireCard[] {
  return words(text).map(cardFrom);
}

/** Adds cards, bottom first, without asking the pile's leave. */
export function lay<P extends Pile>(pile: P, text: string): P {
  for (const card of cardsFrom(text)) pile.add(card);
  return pile;
}

export function faceUp({ rank, suit }: CardLike): SolitaireCard {
  const card = new SolitaireCard(rank, suit);
  card.turn();
  return card;
}

export function faceUpDeck(): SolitaireCard[] {
  return SUITS.flatMap((suit) =>
    Array.from({ length: KING }, (_, n) =>
      faceUp({ rank: ACE + n, suit }),
    ),
  );
}
