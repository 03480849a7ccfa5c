import { PILE_NAMES } from './places.ts';
import type { ViewCard } from './view-data.ts';

/** One line a pile: its number, its name and its cards. */
export function textView(piles: readonly ViewCard[][]): string {
  return piles.map(line).join('\n');
}

function line(cards: ViewCard[], pile: number): string {
  const number = String(pile).padStart(2);
  const name = PILE_NAMES[pile].padEnd(13);
  return `${number}  ${name} ${contents(cards)}`;
}

function contents(cards: ViewCard[]): string {
  if (cards.length === 0) return '(empty)';
  const shown = cards
    .filter((card) => card.faceUp)
    .map((card) => card.label);
  const hidden = cards.length - shown.length;
  if (hidden > 0) shown.unshift(`(${hidden} face down)`);
  return shown.join(' ');
}
