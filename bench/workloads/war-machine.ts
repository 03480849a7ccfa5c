import { assign, createActor, setup } from 'xstate';
import { machine as oneGame } from '#lib/games/war/machine.ts';
import { newGame } from '#lib/games/war/new-game.ts';

// Every report is still made. Printing them all would pass the limit on output.
console.log = () => {};

let seed = 1;

/** The lesson's machine, but a win leads to the next seed's deal until `input.size` games are played. */
export const machine = setup(oneGame.implementations).createMachine({
  ...oneGame.config,
  context: ({ input }) => ({ game: newGame({ seed }), games: input.size }),
  states: {
    ...oneGame.config.states,
    won: {
      entry: 'printWinner',
      on: {
        next: [
          { guard: ({ context }) => seed === context.games, target: 'over' },
          { actions: assign({ game: () => newGame({ seed: ++seed }) }), target: 'dealing' },
        ],
      },
    },
    over: { type: 'final' },
  },
});

/** For the plain run and the peers. The recorder drives a machine itself, as in a lesson. */
export function main(size: number): void {
  const actor = createActor(machine, { input: { size } }).start();
  while (actor.getSnapshot().status === 'active') actor.send({ type: 'next' });
}
