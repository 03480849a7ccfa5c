import type { Suit } from '#lib/cards/card.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

type CardData =
  { faceUp: false } | { faceUp: true; rank: number; suit: Suit };

export function pileData(
  cards: SolitaireCard[],
  isSpread: boolean,
): CardData[] {
  const data: CardData[] = [];
  for (const { faceUp, rank, suit } of cards) {
    if (!isSpread) data.pop();
    data.push(faceUp ? { suit, rank, faceUp } : { faceUp });
  }
  return data;
}
