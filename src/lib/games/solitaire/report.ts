import type { Card } from '#lib/cards/card.ts';
import { counted, faces } from '#lib/cards/notation.ts';
import type { Move } from './moves.ts';
import { PILE_NAMES } from './places.ts';

export const SHUFFLED = 'The stock is shuffled.';
export const DEALT = 'Seven columns are dealt, each top card face up.';
export const WON =
  'All four foundations are complete: the game is won!';

export function played(move: Move, cards: readonly Card[]): string {
  switch (move.type) {
    case 'move':
      return `Moved ${faces(cards)} ${route(move.from, move.to)}.`;
    case 'flip':
      return `Turned up ${faces(cards)} in ${PILE_NAMES[move.pile]}.`;
    case 'recycle':
      return `Recycled ${counted(cards.length, 'card')} to the stock.`;
  }
}

export function refused(move: Move, reason: string): string {
  switch (move.type) {
    case 'move':
      return `Cannot move ${route(move.from, move.to)}. ${reason}`;
    case 'flip':
      return `Cannot flip in ${PILE_NAMES[move.pile]}. ${reason}`;
    case 'recycle':
      return `Cannot recycle. ${reason}`;
  }
}

function route(from: number, to: number): string {
  return `from ${PILE_NAMES[from]} to ${PILE_NAMES[to]}`;
}
