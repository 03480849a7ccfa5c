import { type Card, type Suit, SUITS } from '#lib/cards/card.ts';
import {
  cards,
  expectEqual,
  expectTrue,
  test,
  testDeals,
  testExamples,
} from 'faceup/card-tests';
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

testExamples(
  'Each hand is counted afresh',
  ['2S 3S 4S / 5H'],
  (first, second) => {
    suitToName(first);
    expectEqual(
      'The suit named for the second hand',
      suitToName(second),
      'hearts',
    );
  },
);

// Counting an eight makes a tie, which answers break in many ways.
// This fails alike for all of them, and only if they count at all.
test('An eight never tips the choice', () => {
  const all = (suit: Suit, hands: string[]): boolean =>
    hands.every((hand) => suitToName(cards(hand)) === suit);
  const counts =
    all('hearts', ['2C 3H 4H']) && all('clubs', ['2C 3C 4H']);
  const ignoresEights =
    all('hearts', ['8C 3H', '3H 8C']) &&
    all('clubs', ['8H 3C', '3C 8H']);
  expectTrue(
    !counts || ignoresEights,
    'With an eight and a three in hand, you name the eight’s suit.',
  );
});

function namesALongest(hand: Card[]): void {
  const count = (suit: Suit): number =>
    hand.filter((card) => card.suit === suit && card.rank !== 8).length;
  const most = Math.max(...SUITS.map(count));
  const suit = suitToName(hand);
  expectTrue(
    count(suit) === most,
    `You name ${suit}, but another suit has more cards that count.`,
  );
}

testDeals(
  'Any hand names one of its longest suits',
  { fewest: 1, deals: 15 },
  namesALongest,
);

testDeals(
  'So does a hand of any size, which stays as it is',
  { fewest: 1, most: 40, deals: 100 },
  (hand) => {
    const before = [...hand];
    namesALongest(hand);
    expectEqual('The hand afterwards', hand, before);
  },
);
