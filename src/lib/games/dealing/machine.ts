import { setup } from 'xstate';
import { scaledPicker } from '#lib/random/pickers.ts';
import { GameRule } from './game-rule.ts';
import * as report from './report.ts';

export const machine = setup({
  types: {
    input: {} as { seed: number },
    context: {} as { game: GameRule },
    events: {} as { type: 'next' },
  },
  guards: {
    isShuffled: ({ context }) => context.game.isShuffled(),
    isLastPlayer: ({ context }) => context.game.isLastPlayer(),
  },
  actions: {
    makeCards: ({ context }) => context.game.makeCards(),
    weighCards: ({ context }) => context.game.weighCards(),
    sortOnePass: ({ context }) => context.game.sortOnePass(),
    nextPlayer: ({ context }) => context.game.nextPlayer(),
    dealHand: ({ context }) => context.game.dealHand(),
    sortHand: ({ context }) => context.game.player.sortHand(),
    printDeck: ({ context }) => console.log(report.made(context.game)),
    printWeights: () => console.log(report.weighed()),
    printPass: ({ context }) =>
      console.log(report.passed(context.game)),
    printDeal: ({ context }) => console.log(report.dealt(context.game)),
    printSort: ({ context }) =>
      console.log(report.sorted(context.game)),
    printHand: ({ context }) => console.log(report.hand(context.game)),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({
    game: new GameRule(scaledPicker(input.seed)),
  }),
  initial: 'idle',
  states: {
    idle: {
      description: 'Four players wait at an empty table.',
      on: { next: 'making' },
    },
    making: {
      description: 'One card is made for each suit and rank.',
      entry: ['makeCards', 'printDeck'],
      on: { next: 'weighing' },
    },
    weighing: {
      description: 'Each card gets a random weight.',
      entry: ['weighCards', 'printWeights'],
      on: { next: 'shuffling' },
    },
    shuffling: {
      description: 'One pass of bubble sort moves light cards forward.',
      entry: ['sortOnePass', 'printPass'],
      on: {
        next: [
          { guard: 'isShuffled', target: 'dealing' },
          { target: 'shuffling', reenter: true },
        ],
      },
    },
    dealing: {
      description: 'A player gets the next 13 cards.',
      entry: ['nextPlayer', 'dealHand', 'printDeal'],
      on: {
        next: [
          { guard: 'isLastPlayer', target: 'sorting' },
          { target: 'dealing', reenter: true },
        ],
      },
    },
    sorting: {
      description: 'A player sorts their hand by rank.',
      entry: ['nextPlayer', 'sortHand', 'printSort'],
      on: {
        next: [
          { guard: 'isLastPlayer', target: 'printing' },
          { target: 'sorting', reenter: true },
        ],
      },
    },
    printing: {
      description: 'A hand is printed.',
      entry: ['nextPlayer', 'printHand'],
      on: {
        next: [
          { guard: 'isLastPlayer', target: 'done' },
          { target: 'printing', reenter: true },
        ],
      },
    },
    done: {
      description: 'All four hands are dealt, sorted and printed.',
      type: 'final',
    },
  },
});
