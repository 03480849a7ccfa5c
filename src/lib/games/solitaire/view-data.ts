import type { Suit } from '#lib/cards/card.ts';
import type { SolitaireCard } from './solitaire-card.ts';
import type { Solitaire } from './solitaire.ts';

/** All that a view may know of a card. */
export type ViewCard =
  { faceUp: false } | { faceUp: true; rank: number; suit: Suit };

export function viewData(game: Solitaire): ViewCard[][] {
  return game.layout().map((pile) => pile.map(viewCard));
}

function viewCard(card: SolitaireCard): ViewCard {
  if (!card.faceUp) return { faceUp: false };
  return { faceUp: true, rank: card.rank, suit: card.suit };
}
