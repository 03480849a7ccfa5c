import { createActor } from 'xstate';
import type { Card } from '#lib/cards/card.ts';
import {
  anyArray,
  anyOf,
  card,
  expectEqual,
  expectTrue,
  mapped,
  show,
  test,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
import { Game } from '../../programs/short/game.ts';
import { machine } from './solution.ts';

const MOST_EVENTS = 30;

function endsIn(state: string) {
  return (...hands: Card[][]): void => {
    const actor = createActor(machine, { input: { seed: 1, hands } });
    actor.subscribe({ error: () => {} });
    actor.start();
    const { game } = actor.getSnapshot().context;
    show('Hand 1', game.one);
    show('Hand 2', game.two);
    show('Pot', game.pot);
    for (let n = 0; n < MOST_EVENTS; n++) {
      if (actor.getSnapshot().status !== 'active') break;
      actor.send({ type: 'next' });
    }
    const { error, value } = actor.getSnapshot();
    if (error) throw error;
    expectEqual('The last state', value, state);
  };
}

test('There is a final state named draw', () => {
  expectEqual('The type of draw', machine.states.draw?.type, 'final');
});

testExamples(
  'Running out together is a draw',
  ['9C / 9D', '9C 2C 3C / 9D 5D', '7C 2C 3C JC / 7D 5D 6D JD'],
  endsIn('draw'),
);

testExamples(
  'Player one can still win',
  ['9C / 4D', '9D 5D 3D KD / 9C 2C'],
  endsIn('oneWins'),
);

testExamples(
  'Player two can still win',
  ['4D / 9C', '9C 2C / 9D 5D 3D KD'],
  endsIn('twoWins'),
);

testExamples('A draw announces no winner', ['9C / 9D'], (...hands) => {
  const { log } = console;
  const printed: unknown[] = [];
  console.log = (...values) => {
    printed.push(...values);
    log(...values);
  };
  try {
    endsIn('draw')(...hands);
  } finally {
    console.log = log;
  }
  for (const line of ['Player one wins.', 'Player two wins.']) {
    expectTrue(!printed.includes(line), `It prints “${line}”`);
  }
});

// With so few ranks, wars are common.
const anyHand = anyArray(mapped(anyOf('2C', '2D', '3C'), card), {
  fewest: 1,
  most: 7,
});

testInputs(
  'Any short game ends as it should',
  { one: anyHand, two: anyHand },
  ({ one, two }) => {
    const game = new Game({ seed: 1, hands: [one, two] });
    for (let round = 0; round < 8; round++) {
      game.duel();
      if (game.isTie()) game.war();
      if (game.one.isEmpty())
        return endsIn(game.two.isEmpty() ? 'draw' : 'twoWins')(
          one,
          two,
        );
      if (game.two.isEmpty()) return endsIn('oneWins')(one, two);
    }
  },
  { cases: 40 },
);
