import { Card } from '#lib/cards/card.ts';
import { code } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { higher } from '#lib/games/war/rules.ts';
import {
  anyArray,
  anyCard,
  anyInteger,
  anyObject,
  callsMathRandom,
  expectEqual,
  expectNoCopies,
  expectTrue,
  mapped,
  show,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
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
  const given = [...one, ...two];
  const ranks = given.map(({ rank }) => rank);
  expectTrue(
    !callsMathRandom(() => war(one, two, pot, boundedPicker(seed))),
    'Your war called Math.random. All its chance must come from pick.',
  );
  expectEqual(
    'The rank of each card, afterwards',
    given.map(({ rank }) => rank),
    ranks,
  );
  expectNoCopies([...one, ...two, ...pot], given);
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

/** Each player has put in `played` cards, or all that they had. */
function expectStop(played: number) {
  return (...dealt: Card[][]): void => {
    const left = dealt.map((hand) => hand.slice(played));
    const staked = dealt.flatMap((hand) => hand.slice(0, played));
    const [one, two, pot] = fight(dealt[0], dealt[1]);
    expectEqual('The hands', [one, two], left);
    expectEqual('The pot, sorted', sorted(pot), sorted(staked));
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
  expectStop(3),
);

testExamples(
  'The deciding cards are shuffled with the rest',
  [SINGLE],
  (first, second) => {
    const won = Array.from({ length: 20 }, (_, seed) =>
      fight([...first], [...second], seed * 7919)[0].slice(3),
    );
    const moves = (card: Card): boolean =>
      new Set(won.map((cards) => cards.map(code).indexOf(code(card))))
        .size > 1;
    expectTrue(
      won[0].every(moves),
      'One card of the pot comes in the same place whatever `pick` gives.',
    );
  },
);

/** Two hands that tie at least `ties` times running. */
const anyHands = mapped(
  anyObject({
    ties: anyInteger(1, 8),
    one: anyArray(anyCard(), { most: 10 }),
    two: anyArray(anyCard(), { most: 10 }),
  }),
  ({ ties, one, two }) => {
    for (let n = 3 * (ties - 1); n >= 0; n--) {
      one.unshift(new Card(1 + (n % 13), 'clubs'));
      two.unshift(new Card(1 + ((n + (n % 3)) % 13), 'diamonds'));
    }
    return [one, two];
  },
);

testInputs(
  'Any war ends rightly, however often it ties',
  { hands: anyHands },
  ({ hands: [one, two] }) => {
    for (let at = 3; ; at += 3) {
      if (at >= Math.min(one.length, two.length))
        return expectStop(at)(one, two);
      const winner = higher(one[at], two[at], 'high');
      if (winner === null) continue;
      const left = [two, one][winner].slice(at + 1);
      const after = fight([...one], [...two]);
      expectEqual('The loser’s hand', after[1 - winner], left);
      expectEqual('The pot', sorted(after[2]), []);
      return expectPrize(winner, at + 1)(one, two);
    }
  },
);
