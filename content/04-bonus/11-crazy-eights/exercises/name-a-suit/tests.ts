import { type Card, type Suit, SUITS } from '#lib/cards/card.ts';
import {
  expectEqual,
  expectTrue,
  testDeals,
  testExamples,
} from '#lib/notebook/harness/kit.ts';
import { suitToName } from './solution.ts';

const names = (suit: Suit) => (hand: Card[]) =>
  expectEqual('The suit named', suitToName(hand), suit);

testExamples(
  'Three hearts outweigh a spade and two diamonds',
  ['KS 2H 5H 9H 3D JD'],
  names('hearts'),
);
testExamples(
  'The cards of a suit need not lie together',
  ['2S 4D 6D 7S KH JS 3C'],
  names('spades'),
);
testExamples(
  'Eights do not count',
  ['8S 8H 2D', '2D 8C 8S'],
  names('diamonds'),
);

testExamples(
  'A hand of eights still names a suit',
  ['8H 8S'],
  (hand) => {
    const suit = suitToName(hand);
    expectTrue(SUITS.includes(suit), `${suit} is not a suit.`);
  },
);

testDeals(
  'Any hand names one of its longest suits',
  { fewest: 1, deals: 15 },
  (hand) => {
    const count = (suit: Suit): number =>
      hand.filter((card) => card.suit === suit && card.rank !== 8)
        .length;
    const most = Math.max(...SUITS.map(count));
    const suit = suitToName(hand);
    expectTrue(
      count(suit) === most,
      `You name ${suit}, but another suit has more cards that count.`,
    );
  },
);
