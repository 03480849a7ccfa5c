import { setup } from 'xstate';
import type { WarInput } from './input.ts';
import { newGame } from './new-game.ts';
import * as report from './report.ts';
import type { War } from './war.ts';

export const machine = setup({
  types: {
    input: {} as WarInput,
    context: {} as { game: War },
    events: {} as { type: 'next' },
  },
  guards: {
    isTie: ({ context }) => context.game.isTie(),
    someoneIsOut: ({ context }) => context.game.someoneIsOut(),
    bothAreOut: ({ context }) => context.game.bothAreOut(),
    isRepeating: ({ context }) => context.game.isRepeating(),
  },
  actions: {
    shuffle: ({ context }) => context.game.shuffle(),
    deal: ({ context }) => context.game.deal(),
    remember: ({ context }) => context.game.rememberPosition(),
    startRound: ({ context }) => context.game.startRound(),
    turnUp: ({ context }) => context.game.turnUp(),
    collect: ({ context }) => context.game.collect(),
    stake: ({ context }) => context.game.stake(),
    putBack: ({ context }) => context.game.putBack(),
    printHands: ({ context }) =>
      console.log(report.dealt(context.game)),
    printRound: ({ context }) =>
      console.log(report.revealed(context.game)),
    printPrize: ({ context }) =>
      console.log(report.collecting(context.game)),
    printPot: ({ context }) => console.log(report.staked(context.game)),
    printDeciders: ({ context }) =>
      console.log(report.deciding(context.game)),
    printTie: () => console.log(report.returned()),
    printWinner: ({ context }) => console.log(report.won(context.game)),
    printDraw: ({ context }) => console.log(report.draw(context.game)),
    printEndless: ({ context }) =>
      console.log(report.endless(context.game)),
  },
}).createMachine({
  id: 'game',
  context: ({ input }) => ({ game: newGame(input) }),
  initial: 'idle',
  states: {
    idle: {
      description: 'The cards are ready.',
      on: { next: 'dealing' },
    },
    dealing: {
      description: 'Each player gets a hand.',
      entry: ['shuffle', 'deal', 'printHands'],
      on: { next: 'checking' },
    },
    checking: {
      description: 'The game checks whether it can go on.',
      always: [
        { guard: 'bothAreOut', target: 'draw' },
        { guard: 'someoneIsOut', target: 'won' },
        { guard: 'isRepeating', target: 'endless' },
        { target: 'revealing' },
      ],
    },
    revealing: {
      description: 'Each player turns up a card.',
      entry: ['remember', 'startRound', 'turnUp', 'printRound'],
      on: {
        next: [
          { guard: 'isTie', target: 'war' },
          { target: 'collecting' },
        ],
      },
    },
    war: {
      description: 'A tie has to be settled.',
      initial: 'staking',
      states: {
        staking: {
          description: 'Both players add cards to the pot.',
          entry: ['stake', 'printPot'],
          on: {
            next: [
              { guard: 'someoneIsOut', target: '#game.checking' },
              { target: 'deciding' },
            ],
          },
        },
        deciding: {
          description: 'Each player turns up a card to win the pot.',
          entry: ['turnUp', 'printDeciders'],
          on: {
            next: [
              { guard: 'isTie', target: 'returning' },
              { target: '#game.collecting' },
            ],
          },
        },
        returning: {
          description: 'The tied cards go back on top of the hands.',
          entry: ['putBack', 'printTie'],
          on: { next: '#game.checking' },
        },
      },
    },
    collecting: {
      description: 'The higher card takes everything on the table.',
      entry: ['printPrize', 'collect'],
      on: { next: 'checking' },
    },
    won: {
      description: 'One player has run out of cards.',
      type: 'final',
      entry: 'printWinner',
    },
    draw: {
      description: 'Both players have run out of cards.',
      type: 'final',
      entry: 'printDraw',
    },
    endless: {
      description: 'The same rounds would repeat for ever.',
      type: 'final',
      entry: 'printEndless',
    },
  },
});
