import { setup } from 'xstate';
import { remainderPicker } from '#lib/random/pickers.ts';
import type { Move } from './moves.ts';
import * as report from './report.ts';
import { Solitaire } from './solitaire.ts';

function play(game: Solitaire, move: Move): void {
  const cards = game.play(move);
  console.log(report.played(move, cards));
}

function explain(game: Solitaire, move: Move): void {
  const reason = game.whyNot(move)!;
  console.log(report.refused(move, reason));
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
    isWon: ({ context }) => context.game.isWon(),
  },
  actions: {
    shuffle: ({ context }) => context.game.shuffle(),
    deal: ({ context }) => context.game.deal(),
    play: ({ context, event }) => play(context.game, event as Move),
    explain: ({ context, event }) =>
      explain(context.game, event as Move),
    printShuffle: () => console.log(report.SHUFFLED),
    printDeal: () => console.log(report.DEALT),
    printWin: () => console.log(report.WON),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({
    game: new Solitaire(remainderPicker(input.seed)),
  }),
  initial: 'idle',
  states: {
    idle: {
      description: 'All 52 cards lie in the stock, in order.',
      on: { next: 'shuffling' },
    },
    shuffling: {
      description: 'Each card changes places with a random one.',
      entry: ['shuffle', 'printShuffle'],
      on: { next: 'dealing' },
    },
    dealing: {
      description: 'The seven columns are laid out.',
      entry: ['deal', 'printDeal'],
      on: { next: 'playing' },
    },
    playing: {
      description: 'The game waits for your move.',
      on: {
        move: [
          { guard: 'isLegal', target: 'moving' },
          { target: 'refused' },
        ],
        flip: [
          { guard: 'isLegal', target: 'turning' },
          { target: 'refused' },
        ],
        recycle: [
          { guard: 'isLegal', target: 'recycling' },
          { target: 'refused' },
        ],
      },
    },
    moving: {
      description: 'A card or a run goes to another pile.',
      entry: 'play',
      on: {
        next: [
          { guard: 'isWon', target: 'won' },
          { target: 'playing' },
        ],
      },
    },
    turning: {
      description: 'The top card of a column is turned face up.',
      entry: 'play',
      on: { next: 'playing' },
    },
    recycling: {
      description: 'The waste is turned over into the stock.',
      entry: 'play',
      on: { next: 'playing' },
    },
    refused: {
      description: 'The move breaks a rule, so nothing changes.',
      entry: 'explain',
      on: { next: 'playing' },
    },
    won: {
      description: 'Every card is on a foundation.',
      type: 'final',
      entry: 'printWin',
    },
  },
});
