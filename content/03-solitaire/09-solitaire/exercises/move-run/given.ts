import { KING } from '#lib/cards/card.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

/** Whether `card` may be put on the end of `column`. */
export function fits(
  card: SolitaireCard,
  column: SolitaireCard[],
): boolean {
  const top = column.at(-1);
  if (top === undefined) return card.rank === KING;
  return (
    top.faceUp &&
    card.rank === top.rank - 1 &&
    card.isRed() !== top.isRed()
  );
}
