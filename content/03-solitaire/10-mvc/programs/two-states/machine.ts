import { assign, setup } from 'xstate';
import type { Move } from '#lib/games/solitaire/moves.ts';
import { PILE_NAMES } from '#lib/games/solitaire/places.ts';
import { played, refused } from '#lib/games/solitaire/report.ts';
import type { Solitaire } from '#lib/games/solitaire/solitaire.ts';
import { dealt } from '../../app/dealt.ts';

function tryMove(game: Solitaire, from: number, to: number): void {
  const move: Move = { type: 'move', from, to };
  const refusal = game.whyNot(move);
  if (refusal === null) console.log(played(move, game.play(move)));
  else console.log(refused(move, refusal));
}

export const machine = setup({
  types: {
    input: {} as { seed: number },
    context: {} as { game: Solitaire; source: number },
    events: {} as { type: 'click'; pile: number },
  },
  guards: {
    isSamePile: ({ context, event }) => event.pile === context.source,
  },
  actions: {
    remember: assign({ source: ({ event }) => event.pile }),
    announce: ({ context }) =>
      console.log(`${PILE_NAMES[context.source]} is selected.`),
    tryMove: ({ context, event }) =>
      tryMove(context.game, context.source, event.pile),
  },
}).createMachine({
  id: 'clicks',
  context: ({ input }) => ({ game: dealt(input.seed), source: -1 }),
  initial: 'nothingSelected',
  states: {
    nothingSelected: {
      description: 'Nothing is selected. A click picks the source.',
      on: { click: { target: 'selected', actions: 'remember' } },
    },
    selected: {
      description: 'A click picks the target.',
      entry: 'announce',
      on: {
        click: [
          { guard: 'isSamePile', target: 'nothingSelected' },
          { target: 'nothingSelected', actions: 'tryMove' },
        ],
      },
    },
  },
});
