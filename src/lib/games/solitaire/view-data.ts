import { face } from '#lib/cards/notation.ts';
import type { SolitaireCard } from './solitaire-card.ts';
import type { Solitaire } from './solitaire.ts';

/** All that a view may know of a card. */
export class ViewCard {
  constructor(
    readonly faceUp: boolean,
    readonly label: string,
  ) {}
}

export function viewCard(card: SolitaireCard): ViewCard {
  if (!card.faceUp) return new ViewCard(false, '');
  return new ViewCard(true, face(card));
}

export function viewData(game: Solitaire): ViewCard[][] {
  return game.layout().map((pile) => pile.map(viewCard));
}
