import { createMachine } from 'xstate';
import type { WarInput } from '#lib/games/war/input.ts';
import { Game } from '../../programs/short/game.ts';

export const machine = createMachine({
  types: { input: {} as WarInput, context: {} as { game: Game } },
  context: ({ input }) => ({ game: new Game(input) }),
  initial: 'playing',
  states: {
    playing: {
      on: {
        next: {
          actions: ({ context: { game } }) => {
            game.duel();
            if (game.isTie()) game.war();
          },
          target: 'checking',
        },
      },
    },
    checking: {
      always: [
        {
          guard: ({ context }) => context.game.one.isEmpty(),
          target: 'oneOut',
        },
        {
          guard: ({ context }) => context.game.two.isEmpty(),
          target: 'oneWins',
        },
        'playing',
      ],
    },
    oneOut: {
      always: [
        {
          guard: ({ context }) => context.game.two.isEmpty(),
          target: 'draw',
        },
        'twoWins',
      ],
    },
    oneWins: { type: 'final' },
    twoWins: { type: 'final' },
    draw: { type: 'final' },
  },
});
