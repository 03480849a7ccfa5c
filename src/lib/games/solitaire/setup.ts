import type { GameSetup } from '#lib/games/setup.ts';
import { Controller } from './controller.ts';
import { parseMoves } from './moves.ts';
import { table } from './table.ts';

export const setup: GameSetup = {
  title: 'Solitaire',
  fields: [],
  start: (seed, { moves = '' }) => ({
    input: { seed },
    events: parseMoves(moves),
  }),
  table,
  focus: [
    ...[
      'Solitaire',
      'move-cards.ts',
      'whyNotTake',
      'whyNotFlip',
      'whyNotRecycle',
      'Stock.recycle',
    ],
    ...['~Solitaire.whyNot', '~Solitaire.play'],
    // These only ask again what a guard asks.
    ...[
      '-Solitaire.play>Solitaire.whyNot',
      '-explain>Solitaire.whyNot',
      '-Solitaire.whyNot>isWon',
    ],
  ],
  landmarks: [
    { state: 'moving', label: 'Move' },
    { state: 'turning', label: 'Card turned' },
    { state: 'recycling', label: 'Waste recycled' },
    { state: 'refused', label: 'Refused move' },
  ],
  plot: { label: 'Cards on the foundations', piles: [2, 3, 4, 5] },
  play: {
    refusedState: 'refused',
    control: (board) => new Controller(board),
  },
};
