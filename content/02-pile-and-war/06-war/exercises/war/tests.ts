import type { Card } from '#lib/cards/card.ts';
import { code } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import {
  expectEqual,
  expectTrue,
  show,
  testExamples,
} from '#lib/notebook/harness/kit.ts';
import { boundedPicker } from '#lib/random/pickers.ts';
import { war } from './solution.ts';

const SINGLE = '7C 2C 3C KC 4C 5C 6C / 7D 5D 6D 9D 2D 3D 4D';
const SINGLE_FOR_TWO = '7D 5D 6D KD 2D 3D / 7C 2C 3C AC 4C 5C';
const DOUBLE = '7C 2C 3C JC 4C 5C AC 6C / 7D 5D 6D JD 8D 9D QD 2D';

/** The test's own arrays are emptied, so each card is in one place. */
function fight(first: Card[], second: Card[], seed = 1): Card[][] {
  const one = show('Hand 1', Pile.of(first.splice(0)));
  const two = show('Hand 2', Pile.of(second.splice(0)));
  const pot = show('Pot', new Pile());
  war(one, two, pot, boundedPicker(seed));
  return [[...one], [...two], [...pot]];
}

const sorted = (cards: Card[]): Card[] =>
  [...cards].sort((a, b) => code(a).localeCompare(code(b)));

/** Each player has put in `played` cards, and `winner` has them all. */
function expectPrize(winner: number, played: number) {
  return (...dealt: Card[][]): void => {
    const prize = dealt.flatMap((hand) => hand.slice(0, played));
    const kept = dealt[winner].slice(played);
    const hand = fight(dealt[0], dealt[1])[winner];
    const under = hand.splice(kept.length);
    expectEqual('The top of the winner’s hand', hand, kept);
    expectEqual(
      'The cards under it, sorted',
      sorted(under),
      sorted(prize),
    );
  };
}

testExamples(
  'The loser is four cards poorer: one tied, two staked and one to decide',
  [SINGLE],
  (first, second) => {
    const kept = second.slice(4);
    expectEqual('Player two’s hand', fight(first, second)[1], kept);
  },
);

testExamples('Player one can win the pot', [SINGLE], expectPrize(0, 4));

testExamples(
  'Player two can win the pot',
  [SINGLE_FOR_TWO],
  expectPrize(1, 4),
);

testExamples(
  'A second tie makes the pot bigger',
  [DOUBLE],
  expectPrize(0, 7),
);

testExamples(
  'The pot is empty once it is won',
  [SINGLE],
  (first, second) => {
    expectEqual('The pot', sorted(fight(first, second)[2]), []);
  },
);

testExamples('The pot is shuffled', [SINGLE], (first, second) => {
  const orders = [1, 2].map((seed) =>
    fight([...first], [...second], seed)[0]
      .map(code)
      .join(),
  );
  expectTrue(
    orders[0] !== orders[1],
    'The winnings come in the same order whatever `pick` gives.',
  );
});

testExamples(
  'When a player runs out, the pot stays on the table',
  ['9C 2C / 9D 5D 3D KD', '9D 5D 3D KD / 9C 2C 4C', '9C / 9D'],
  (...dealt) => {
    const left = dealt.map((hand) => hand.slice(3));
    const staked = dealt.flatMap((hand) => hand.slice(0, 3));
    const [one, two, pot] = fight(dealt[0], dealt[1]);
    expectEqual('The hands', [one, two], left);
    expectEqual('The pot, sorted', sorted(pot), sorted(staked));
  },
);
