import { setup } from 'xstate';
import { Card } from '#lib/cards/card.ts';
import type { CardLike } from '#lib/cards/notation.ts';
import { CrazyEights } from './crazy-eights.ts';
import { shuffledDeal } from './deal.ts';
import * as report from './report.ts';
import { hasty, patient } from './strategies.ts';

export interface Input {
  readonly seed: number;
  /** Two hands and a stock. Without them, a full deck is dealt. */
  readonly hands?: readonly (readonly CardLike[])[];
}

function newGame({ seed, hands }: Input): CrazyEights {
  const typed = hands?.map((hand) =>
    hand.map(({ rank, suit }) => new Card(rank, suit)),
  );
  return new CrazyEights(typed ?? shuffledDeal(seed), patient, hasty);
}

export const machine = setup({
  types: {
    input: {} as Input,
    context: {} as { game: CrazyEights },
    events: {} as { type: 'next' },
  },
  guards: {
    canPlay: ({ context }) => context.game.canPlay(),
    canDraw: ({ context }) => context.game.canDraw(),
    isBlocked: ({ context }) => context.game.isBlocked(),
    isOut: ({ context }) => context.game.isOut(),
    isEight: ({ context }) => context.game.isEightOnTop(),
  },
  actions: {
    turnUpStarter: ({ context }) => context.game.turnUpStarter(),
    play: ({ context }) => context.game.play(),
    draw: ({ context }) => context.game.draw(),
    nameSuit: ({ context }) => context.game.nameSuit(),
    endTurn: ({ context }) => context.game.endTurn(),
    printStart: ({ context }) =>
      console.log(report.started(context.game)),
    printPlay: ({ context }) =>
      console.log(report.played(context.game)),
    printSuit: ({ context }) => console.log(report.named(context.game)),
    printDraw: ({ context }) => console.log(report.drew(context.game)),
    printPass: ({ context }) =>
      console.log(report.passed(context.game)),
    printWinner: ({ context }) => console.log(report.won(context.game)),
    printBlocked: () => console.log(report.blocked()),
  },
}).createMachine({
  context: ({ input }) => ({ game: newGame(input) }),
  initial: 'idle',
  states: {
    idle: {
      description: 'The hands are dealt.',
      on: { next: 'starting' },
    },
    starting: {
      description: 'The top card of the stock is turned up.',
      entry: ['turnUpStarter', 'printStart'],
      on: { next: 'looking' },
    },
    looking: {
      description: 'A player looks for something to do.',
      always: [
        { guard: 'canPlay', target: 'playing' },
        { guard: 'canDraw', target: 'drawing' },
        { guard: 'isBlocked', target: 'blocked' },
        { target: 'passing' },
      ],
    },
    playing: {
      description: 'The player lays a card on the discards.',
      entry: ['play', 'printPlay'],
      on: {
        next: [
          { guard: 'isOut', target: 'won' },
          { guard: 'isEight', target: 'naming' },
          { target: 'looking', actions: 'endTurn' },
        ],
      },
    },
    naming: {
      description: 'The player names the suit to be followed.',
      entry: ['nameSuit', 'printSuit'],
      on: { next: { target: 'looking', actions: 'endTurn' } },
    },
    drawing: {
      description: 'The player takes one card from the stock.',
      entry: ['draw', 'printDraw'],
      on: { next: 'looking' },
    },
    passing: {
      description: 'The player lets the turn go by.',
      entry: 'printPass',
      on: { next: { target: 'looking', actions: 'endTurn' } },
    },
    won: {
      description: 'A player has no cards left.',
      type: 'final',
      entry: 'printWinner',
    },
    blocked: {
      description: 'Neither player can go on.',
      type: 'final',
      entry: 'printBlocked',
    },
  },
});
