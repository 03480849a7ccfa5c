import { setup } from 'xstate';
import type { WarInput } from '#lib/games/war/input.ts';
import { Game } from '../../programs/short/game.ts';

export const machine = setup({
  types: { input: {} as WarInput, context: {} as { game: Game } },
  guards: {
    oneIsOut: ({ context }) => context.game.one.isEmpty(),
    twoIsOut: ({ context }) => context.game.two.isEmpty(),
    isTie: ({ context }) => context.game.isTie(),
  },
  actions: {
    duel: ({ context }) => context.game.duel(),
    war: ({ context }) => context.game.war(),
    printOne: () => console.log('Player one wins.'),
    printTwo: () => console.log('Player two wins.'),
  },
}).createMachine({
  context: ({ input }) => ({ game: new Game(input) }),
  initial: 'idle',
  states: {
    idle: { on: { next: 'checking' } },
    checking: {
      always: [
        { guard: 'oneIsOut', target: 'twoWins' },
        { guard: 'twoIsOut', target: 'oneWins' },
        { target: 'duelling' },
      ],
    },
    duelling: {
      entry: 'duel',
      on: {
        next: [
          { guard: 'isTie', target: 'warring' },
          { target: 'checking' },
        ],
      },
    },
    warring: { entry: 'war', on: { next: 'checking' } },
    oneWins: { type: 'final', entry: 'printOne' },
    twoWins: { type: 'final', entry: 'printTwo' },
  },
});
