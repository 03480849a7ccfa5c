import { setup } from 'xstate';
import type { Move } from '#lib/games/solitaire/moves.ts';
import { DEALT, played } from '#lib/games/solitaire/report.ts';
import type { Solitaire } from '#lib/games/solitaire/solitaire.ts';
import { textView } from '#lib/games/solitaire/text-view.ts';
import { viewData } from '#lib/games/solitaire/view-data.ts';
import { dealt } from '../../app/dealt.ts';

function print(game: Solitaire, news: string): void {
  console.log(`\n${textView(viewData(game))}`);
  console.log(news);
}

function play(game: Solitaire, move: Move): void {
  const cards = game.play(move);
  print(game, played(move, cards));
}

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
    play: ({ context, event }) => play(context.game, event as Move),
    explain: ({ context, event }) =>
      console.log(context.game.whyNot(event as Move)),
    printDeal: ({ context }) => print(context.game, DEALT),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({ game: dealt(input.seed) }),
  initial: 'idle',
  states: {
    idle: { on: { next: { target: 'playing', actions: 'printDeal' } } },
    playing: {
      description: 'The game waits for your move.',
      on: {
        '*': [
          { guard: 'isLegal', target: 'moved' },
          { target: 'refused' },
        ],
      },
    },
    moved: { entry: 'play', on: { next: 'playing' } },
    refused: { entry: 'explain', on: { next: 'playing' } },
  },
});
