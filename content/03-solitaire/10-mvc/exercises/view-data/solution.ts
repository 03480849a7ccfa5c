import type { Suit } from '#lib/cards/card.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

type CardData =
  { faceUp: false } | { faceUp: true; rank: number; suit: Suit };

export function pileData(
  cards: SolitaireCard[],
  isSpread: boolean,
): CardData[] {
  const seen = isSpread ? cards : cards.slice(-1);
  return seen.map((card) => {
    if (!card.faceUp) return { faceUp: false };
    return { faceUp: true, rank: card.rank, suit: card.suit };
  });
}
