import { setup } from 'xstate';
import type { Move } from '#lib/games/solitaire/moves.ts';
import type { Solitaire } from '#lib/games/solitaire/solitaire.ts';
import { textView } from '#lib/games/solitaire/text-view.ts';
import { viewData } from '#lib/games/solitaire/view-data.ts';
import { dealt } from '../../app/dealt.ts';

export const machine = setup({
  types: {
    input: {} as { seed: number },
    context: {} as { game: Solitaire },
    events: {} as Move | { type: 'next' },
  },
  guards: {
    isLegal: ({ context, event }) =>
      context.game.whyNot(event as Move) === null,
  },
  actions: {
    play: ({ context, event }) => context.game.play(event as Move),
    explain: ({ context, event }) =>
      console.log(context.game.whyNot(event as Move)),
    print: ({ context }) =>
      console.log(`\n${textView(viewData(context.game))}`),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({ game: dealt(input.seed) }),
  initial: 'idle',
  states: {
    idle: { on: { next: 'printing' } },
    printing: { entry: 'print', on: { next: 'playing' } },
    playing: {
      description: 'The game waits for your move.',
      on: {
        '*': [
          { guard: 'isLegal', target: 'printing', actions: 'play' },
          { target: 'refused' },
        ],
      },
    },
    refused: { entry: 'explain', on: { next: 'playing' } },
  },
});
