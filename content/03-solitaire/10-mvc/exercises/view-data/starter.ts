import type { Suit } from '#lib/cards/card.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

type CardData =
  { faceUp: false } | { faceUp: true; rank: number; suit: Suit };

export function pileData(
  cards: SolitaireCard[],
  isSpread: boolean,
): CardData[] {
  // Say what the view needs to know, and no more.
  return [];
}
