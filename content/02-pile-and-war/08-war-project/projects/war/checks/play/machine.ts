import { printedBy } from 'faceup/project';
import { setup } from 'xstate';
import { Card, type Suit } from '../../given/card.ts';
import { seeded } from '../../given/pick.ts';
import { newGame } from '../../model/main.ts';
import { orderOf } from '../expected.ts';
import { Felt } from './felt.ts';

export interface Input {
  seed: number;
  players: number;
  stake: number;
}

interface Context {
  felt: Felt;
  game: { playRound(): void; isOver(): boolean };
}

const SUITS: Suit[] = ['clubs', 'diamonds', 'hearts', 'spades'];

function deal({ seed, players, stake }: Input): Context {
  const pick = seeded(seed);
  const places = orderOf(52, seed);
  const deck = places.map(
    (at) => new Card((at % 13) + 1, SUITS[Math.floor(at / 13)]),
  );
  const hands = Array.from({ length: players }, (_, seat) =>
    deck.filter((_, at) => at % players === seat),
  );
  return { felt: new Felt(hands), game: newGame(hands, pick, stake) };
}

export const machine = setup({
  types: { input: {} as Input, context: {} as Context },
  guards: { isOver: ({ context }) => context.game.isOver() },
  actions: {
    playRound({ context: { game, felt } }) {
      const lines = printedBy(() => game.playRound());
      for (const line of lines) felt.follow(line);
    },
    settle: ({ context }) => context.felt.settle(),
  },
}).createMachine({
  context: ({ input }) => deal(input),
  initial: 'dealt',
  states: {
    dealt: {
      description: 'The cards are dealt.',
      on: { next: 'playing' },
    },
    playing: { entry: 'playRound', on: { next: 'collecting' } },
    collecting: {
      entry: 'settle',
      on: {
        next: [
          { guard: 'isOver', target: 'over' },
          { target: 'playing' },
        ],
      },
    },
    over: { description: 'The game is over.', type: 'final' },
  },
});
