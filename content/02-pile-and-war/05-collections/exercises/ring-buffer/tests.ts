import type { Card } from '#lib/cards/card.ts';
import {
  card as newCard,
  expectEqual,
  expectTrue,
  heldBy,
  partsOf,
  show,
  test,
  testExamples,
} from 'faceup/card-tests';
import { testEnds } from '../../test-ends.ts';
import { Pile } from './solution.ts';

testExamples(
  'Cards put at the bottom come round the end',
  ['2C 3C 4C'],
  (given) => {
    const pile = show('Pile', new Pile());
    for (const card of given) pile.putAtBottom(card);
    for (const card of [...given, ...given]) {
      expectEqual('takeTop()', pile.takeTop(), card);
      pile.putAtBottom(card);
    }
    expectEqual('The pile', pile, given);
  },
);

testExamples('A full ring is not empty', ['2C 3C 4C 5C'], (given) => {
  const pile = show('Pile', new Pile());
  for (const card of given) {
    pile.putAtBottom(card);
    expectEqual(
      `isEmpty() with ${card.rank - 1} in the pile`,
      pile.isEmpty(),
      false,
    );
  }
});

testExamples(
  'Cards put on top come round the start',
  ['2C 3C 4C 5C'],
  (given) => {
    const pile = show('Pile', new Pile());
    for (const card of [...given].reverse()) pile.putOnTop(card);
    expectEqual('The pile', pile, given);
  },
);

testExamples(
  'A ring that has come round grows in order',
  ['2C 3C 4C 5C 6C 7C'],
  ([first, ...rest]) => {
    const pile = show('Pile', new Pile());
    pile.putAtBottom(first);
    pile.takeTop();
    for (const card of rest) pile.putAtBottom(card);
    expectEqual('The pile', pile, rest);
  },
);

testEnds(() => new Pile());

const holds = (slot: unknown, card: Card): boolean =>
  slot === card || partsOf(slot).includes(card);

/** A copy of the array that has these cards in it, whatever its name. */
function slotsOf(pile: Pile, cards: Card[]): unknown[] {
  const slots = heldBy(pile)
    .filter((part) => Array.isArray(part))
    .find((array) =>
      cards.every((card) => array.some((slot) => holds(slot, card))),
    );
  expectTrue(
    slots !== undefined,
    'Your pile does not keep all its cards in the slots of one array.',
  );
  return [...slots!];
}

test(
  'A card stays in its slot, and free slots are used again',
  () => {
    const pile = show('Pile', new Pile());
    const put = (end: 'putOnTop' | 'putAtBottom') => (): void =>
      pile[end](newCard('2C'));
    const [onTop, atBottom] = [put('putOnTop'), put('putAtBottom')];
    const take = (): void => void pile.takeTop();
    const round = [atBottom, onTop, take, take];
    atBottom();
    for (const call of Array<typeof round>(12).fill(round).flat()) {
      const cards = [...pile];
      const before = slotsOf(pile, cards);
      call();
      const after = slotsOf(pile, [...pile]);
      const stays = (card: Card): boolean =>
        before.some(
          (slot, at) => holds(slot, card) && holds(after[at], card),
        );
      // A ring may keep some slots spare, and so grow early.
      if (after.length > before.length) {
        expectTrue(
          2 * (cards.length + 1) >= before.length,
          'Your array grew while most of its slots were free.',
        );
      } else {
        expectTrue(
          [...pile].filter((card) => cards.includes(card)).every(stays),
          'A card moved to another slot, though the array did not grow.',
        );
      }
    }
  },
  { steps: 500_000 },
);

test(
  'The pile can hold more cards than it has slots at first',
  () => {
    const pile = new Pile();
    const cards = [newCard('2C')];
    pile.putAtBottom(cards[0]);
    const slots = slotsOf(pile, cards).length;
    while (cards.length <= Math.min(slots, 10_000)) {
      cards.push(newCard('3C'));
      pile.putAtBottom(cards.at(-1)!);
    }
    expectTrue(
      cards.every((card) => pile.takeTop() === card),
      `Of ${cards.length} cards put in, not all came out in order.`,
    );
  },
  { steps: 1_000_000 },
);
