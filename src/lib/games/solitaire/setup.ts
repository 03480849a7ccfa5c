import type { GameSetup } from '#lib/games/setup.ts';
import { Controller } from './controller.ts';
import { parseMoves } from './moves.ts';

export const setup: GameSetup = {
  title: 'Solitaire',
  fields: [],
  start: (seed, { moves = '' }) => ({
    input: { seed },
    events: parseMoves(moves),
  }),
  landmarks: [
    { state: 'moving', label: 'Move' },
    { state: 'turning', label: 'Card turned' },
    { state: 'recycling', label: 'Waste recycled' },
    { state: 'refused', label: 'Refused move' },
  ],
  play: {
    refusedState: 'refused',
    control: (board) => new Controller(board),
  },
};
