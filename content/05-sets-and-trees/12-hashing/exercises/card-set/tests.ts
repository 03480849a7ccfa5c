import { Card, KING, SUITS } from '#lib/cards/card.ts';
import { code, face } from '#lib/cards/notation.ts';
import {
  anyCard,
  countSteps,
  expectEqual,
  expectTrue,
  heldBy,
  test,
  testCalls,
  testExamples,
} from 'faceup/card-tests';
import { numberOf } from '../../programs/support/number-of.ts';
import { CardSet } from './solution.ts';

type Hash = (card: Card) => number;

const byRank: Hash = (card) => card.rank;
const twin = (card: Card): Card => new Card(card.rank, card.suit);
const deck = (): Card[] =>
  SUITS.flatMap((suit) =>
    Array.from({ length: KING }, (_, n) => new Card(n + 1, suit)),
  );

function setOf(cards: readonly Card[], hash: Hash): CardSet {
  const set = new CardSet(hash);
  for (const card of cards) set.add(card);
  return set;
}

function expectHas(set: CardSet, cards: Card[], answer: boolean): void {
  for (const card of cards) {
    expectEqual(`has(${face(card)})`, set.has(card), answer);
  }
}

/** The array of buckets, whatever its name and whatever a bucket is. */
function bucketsOf(set: CardSet): unknown[] {
  const buckets = heldBy(set)
    .filter((part) => Array.isArray(part))
    .find(
      (array) =>
        array.length > 0 && !array.some((one) => one instanceof Card),
    );
  expectTrue(
    buckets !== undefined,
    'Your set has no array of buckets.',
  );
  return buckets!;
}

function holds(bucket: unknown, card: Card): boolean {
  if (typeof bucket !== 'object' || bucket === null) return false;
  return heldBy(bucket).some(
    (part) => part instanceof Card && part.equals(card),
  );
}

testExamples(
  'It has the cards that were added, and no others',
  ['5C / 6C 7C', '4S 5C 6D / 7H'],
  (added, others) => {
    const set = setOf(added, byRank);
    expectHas(set, added, true);
    expectHas(set, others, false);
    expectEqual('size', set.size, added.length);
  },
);

testExamples(
  'It has a card that is equal to one of them',
  ['QH'],
  ([card]) => {
    const found = setOf([card], byRank).has(twin(card));
    expectEqual(`has(another ${face(card)})`, found, true);
  },
);

testExamples(
  'Cards that share a bucket are all kept (the hash is the rank)',
  ['5C 9H', 'AS 5C 9H'],
  (added) => expectHas(setOf(added, byRank), added, true),
);

testExamples(
  'Cards with one hash are told apart (the hash is the rank)',
  ['6D 6S'],
  ([first, second]) => {
    const set = setOf([first], byRank);
    expectHas(set, [second], false);
    set.add(second);
    expectHas(set, [first, second], true);
  },
);

testExamples('A repeat is not added', ['QH'], ([card]) => {
  const sizeWith = (repeat: Card): number =>
    setOf([card, repeat], byRank).size;
  expectEqual('size, after adding one card twice', sizeWith(card), 1);
  expectEqual(
    'size, after adding two equal cards',
    sizeWith(twin(card)),
    1,
  );
});

testExamples(
  'Deleting removes that card, and no other',
  ['5C / 6D', 'AS / 5C 9H', '9H / 9S 5C'],
  ([gone], others) => {
    for (const cards of [
      [gone, ...others],
      [...others, gone],
    ]) {
      const set = setOf(cards, byRank);
      set.delete(gone);
      expectHas(set, [gone], false);
      expectHas(set, others, true);
      expectEqual('size', set.size, others.length);
    }
  },
);

testExamples('Deleting removes an equal card too', ['QH'], ([card]) => {
  const set = setOf([card], byRank);
  set.delete(twin(card));
  expectEqual(
    `has(${face(card)}), after deleting another ${face(card)}`,
    set.has(card),
    false,
  );
});

testExamples(
  'Deleting a card that is not there changes nothing',
  ['AS / 5C 9H', '2S / 5C'],
  ([absent], added) => {
    const set = setOf(added, byRank);
    set.delete(absent);
    expectHas(set, added, true);
    expectEqual('size', set.size, added.length);
  },
);

testExamples(
  'Every card is still there after the fifth is added',
  ['9H 4S 6D 5C TH'],
  (added) => {
    const set = setOf(added, byRank);
    expectHas(set, added, true);
    expectEqual('size', set.size, added.length);
  },
);

test('The buckets double when there are more cards than buckets', () => {
  const set = new CardSet(numberOf);
  let expected = 4;
  expectEqual(
    'The number of buckets at first',
    bucketsOf(set).length,
    expected,
  );
  for (const [before, card] of deck().entries()) {
    set.add(card);
    if (before === expected) expected *= 2;
    expectEqual(
      `The number of buckets after card ${before + 1}`,
      bucketsOf(set).length,
      expected,
    );
  }
});

testExamples(
  'A repeat does not make the buckets double',
  ['9H 4S 6D 5C'],
  (added) => {
    const set = setOf([...added, ...added], byRank);
    expectEqual('The number of buckets', bucketsOf(set).length, 4);
  },
);

testExamples(
  'A card is in the bucket of its hash, and in no other',
  ['9H 4S 6D', '9H 4S 6D 5C TH 7S'],
  (added) => {
    for (const hash of [byRank, numberOf]) {
      const buckets = bucketsOf(setOf(added, hash));
      for (const card of added) {
        expectEqual(
          `The buckets, out of ${buckets.length}, that hold ${face(card)}, whose hash is ${hash(card)}`,
          [...buckets.keys()].filter((at) => holds(buckets[at], card)),
          [hash(card) % buckets.length],
        );
      }
    }
  },
);

testExamples(
  'A hash may be negative (here it is minus the rank)',
  ['5C', '9H 4S 6D 5C TH 7S'],
  (added) => {
    const set = setOf(added, (card) => -card.rank);
    expectHas(set, added, true);
    for (const card of added) set.delete(card);
    expectHas(set, added, false);
  },
);

test('The cards in other buckets are left alone', () => {
  const cards = deck();
  const last = cards.pop()!;
  // Both have 64 buckets, and the last card has one to itself.
  const sets = [cards.slice(0, 33), cards].map((some) =>
    setOf(some, numberOf),
  );
  for (const method of ['has', 'add', 'has', 'delete'] as const) {
    const [few, many] = sets.map((set) =>
      countSteps(() => set[method](last)),
    );
    expectTrue(
      many <= few,
      `Your ${method} takes more steps when there are more cards in other buckets. It should look in only one.`,
    );
  }
});

testExamples(
  'No built-in Set or Map does the work',
  ['9H 4S 6D 5C TH'],
  (added) => {
    const parts = heldBy(setOf(added, byRank));
    expectTrue(
      !parts.some((part) => part instanceof Set || part instanceof Map),
      'Your set keeps a built-in Set or Map.',
    );
  },
);

class ModelSet {
  readonly #codes = new Set<string>();

  get size(): number {
    return this.#codes.size;
  }

  has(card: Card): boolean {
    return this.#codes.has(code(card));
  }

  add(card: Card): void {
    this.#codes.add(code(card));
  }

  delete(card: Card): void {
    this.#codes.delete(code(card));
  }
}

const HASHES: Readonly<Record<string, Hash>> = {
  'the rank': byRank,
  'large, and often negative': (card) =>
    (numberOf(card) - 26) * 987_654_321_987,
};

for (const [words, hash] of Object.entries(HASHES)) {
  testCalls<Pick<CardSet, keyof CardSet>>(
    `Any calls work when the hash is ${words}`,
    {
      answer: () => new CardSet(hash),
      model: () => new ModelSet(),
      commands: { add: [anyCard()], delete: [anyCard()] },
      calls: { has: [anyCard()] },
      observers: { size: (set) => set.size },
      most: 200,
      cases: 20,
    },
  );
}

test(
  'A whole deck goes in and comes out, even when every hash is 0',
  () => {
    for (const hash of [numberOf, (): number => 0]) {
      const set = setOf(deck(), hash);
      expectHas(set, deck(), true);
      expectEqual('size', set.size, 52);
      for (const card of deck()) set.delete(card);
      expectHas(set, deck(), false);
      expectEqual('size, after deleting them all', set.size, 0);
    }
  },
  { steps: 500_000 },
);
