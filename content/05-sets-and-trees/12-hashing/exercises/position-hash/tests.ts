import { Card, KING, SUITS } from '#lib/cards/card.ts';
import { position } from '#lib/cards/notation.ts';
import { ordersOf } from '#lib/cards/orders.ts';
import { fisherYates } from '#lib/cards/shuffles.ts';
import { boundedPicker } from '#lib/random/pickers.ts';
import {
  anyInteger,
  callsMathRandom,
  expectEqual,
  expectTrue,
  mapped,
  test,
  testDeals,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
import { hashOf } from './solution.ts';

type Hands = Card[][];

const LONGEST_EXAMPLE = 8;
const MANY = { steps: 2_000_000 };

const copyOf = (hands: Hands): Hands =>
  hands.map((hand) =>
    hand.map(({ rank, suit }) => new Card(rank, suit)),
  );

const cut = (cards: Card[], at: number): Hands => [
  cards.slice(0, at),
  cards.slice(at),
];

const newDeck = (): Card[] =>
  SUITS.flatMap((suit) =>
    Array.from({ length: KING }, (_, n) => new Card(n + 1, suit)),
  );

function shuffled(seed: number): Card[] {
  const deck = newDeck();
  fisherYates(deck, boundedPicker(seed));
  return deck;
}

/** Two positions that collide, if they are short enough to read. */
function exampleIn(family: Hands[], hashes: number[]): string {
  if (family[0].flat().length > LONGEST_EXAMPLE) return '';
  const firstWith = (hash: number): number =>
    hashes.findIndex((other) => `${other}` === `${hash}`);
  const second = hashes.findIndex((hash, at) => firstWith(hash) < at);
  const [one, two] = [firstWith(hashes[second]), second].map((at) =>
    position(family[at]),
  );
  return ` For example, “${one}” collides with “${two}”.`;
}

/** `family` is positions that all differ, and `alike` says how. */
function expectSpread(family: Hands[], alike: string): void {
  const hashes = family.map((hands) => hashOf(copyOf(hands)));
  const different = new Set(hashes).size;
  const needed = Math.ceil((3 / 4) * family.length);
  if (different >= needed) return;
  const got =
    different === 1
      ? 'all get the same hash'
      : `get only ${different} different hashes`;
  expectTrue(
    false,
    `${family.length} positions that ${alike} ${got}. They need at least ${needed} different ones.${exampleIn(family, hashes)}`,
  );
}

function expectWhole(hands: Hands): void {
  const hash = hashOf(hands);
  expectTrue(
    typeof hash !== 'number' ||
      !(Math.abs(hash) > Number.MAX_SAFE_INTEGER),
    'The hash is too large for a number to hold exactly.',
  );
  expectTrue(
    Number.isInteger(hash),
    `The hash must be a whole number, but it is ${typeof hash === 'number' ? hash : `of the type ${typeof hash}`}.`,
  );
}

function expectSteady(...hands: Hands): void {
  const first = hashOf(copyOf(hands));
  hashOf(cut(newDeck().slice(0, 3), 1));
  let second = first;
  const usesChance = callsMathRandom(
    () => (second = hashOf(copyOf(hands))),
  );
  expectTrue(
    [first].includes(second),
    usesChance
      ? 'Your hash calls Math.random, and gave two equal positions different hashes.'
      : 'Two equal positions got different hashes.',
  );
}

testExamples(
  'Equal positions get the same hash',
  ['2C 3C / 4C'],
  expectSteady,
);

testExamples(
  'A hash is a whole number',
  ['2C 3C / 4C', '2C / ', ' / 2C'],
  (...hands) => expectWhole(hands),
);

test('It is still exact with fifty-two cards', () => {
  for (const at of [0, 26, 52]) expectWhole(cut(shuffled(1), at));
});

testDeals(
  'The hands are left as they were',
  { hands: 2 },
  (...hands) => {
    const before = copyOf(hands);
    hashOf(hands);
    expectEqual('The hands afterwards', hands, before);
  },
);

testExamples(
  'Every card counts, with its rank and its suit',
  ['2C 3C / 4C 5C'],
  (one, two) => {
    const cards = [...one, ...two];
    const spare = newDeck().filter(
      (card) => !cards.some((used) => used.equals(card)),
    );
    for (const at of cards.keys()) {
      const family = spare.map((card) =>
        cut(cards.with(at, card), one.length),
      );
      expectSpread(family, 'differ in one card');
    }
  },
  MANY,
);

testExamples(
  'The order of a hand counts',
  ['2C 7D JH 4S 9C / KD', 'KD / 2C 7D JH 4S 9C'],
  (one, two) => {
    const family = ordersOf(one).flatMap((first) =>
      ordersOf(two).map((second) => [first, second]),
    );
    expectSpread(family, 'differ only in the order of a hand');
  },
  MANY,
);

testExamples(
  'The gap between the hands counts',
  ['2C 7D JH 4S 9C KD 5H 8S'],
  (cards) => {
    const family = [...cards.keys()]
      .slice(1)
      .map((at) => cut(cards, at));
    expectSpread(family, 'differ only in where the first hand ends');
  },
  MANY,
);

test(
  'Who has which hand counts',
  () => {
    const deals = Array.from({ length: 20 }, (_, seed) =>
      cut(shuffled(seed).slice(0, 4), 2),
    );
    const family = deals.flatMap((hands) => [
      hands,
      hands.toReversed(),
    ]);
    expectSpread(family, 'come in pairs, with the hands exchanged,');
  },
  MANY,
);

test(
  'The last cards of a full deal count',
  () => {
    const deck = shuffled(1);
    const family = ordersOf(deck.slice(-4)).map((last) =>
      cut([...deck.slice(0, -4), ...last], 26),
    );
    expectSpread(
      family,
      'have 52 cards, and differ only in the order of the last four,',
    );
  },
  MANY,
);

test(
  'The first cards of a full deal count',
  () => {
    const deck = shuffled(1);
    const family = ordersOf(deck.slice(0, 4)).map((first) =>
      cut([...first, ...deck.slice(4)], 26),
    );
    expectSpread(
      family,
      'have 52 cards, and differ only in the order of the first four,',
    );
  },
  MANY,
);

testInputs(
  'Small changes count anywhere in a full deal',
  {
    deck: mapped(anyInteger(1, 1000), shuffled),
    firstHand: anyInteger(1, 51),
  },
  ({ deck, firstHand }) => {
    const swaps = [...deck.keys()]
      .slice(1)
      .map((at) => deck.with(at - 1, deck[at]).with(at, deck[at - 1]));
    expectSpread(
      swaps.map((cards) => cut(cards, firstHand)),
      'each have two neighbouring cards of this deal exchanged',
    );
    expectSpread(
      [...deck.keys()].map((at) => cut(deck, at)),
      'differ only in where the first hand ends',
    );
  },
  { ...MANY, cases: 6 },
);

testDeals(
  'Any position keeps to one whole number',
  { hands: 2, most: 26 },
  (...hands) => {
    expectWhole(hands);
    expectSteady(...hands);
  },
);
