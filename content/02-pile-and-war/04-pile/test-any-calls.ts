import { Pile } from '#lib/games/war/pile.ts';
import {
  anyCard,
  expectEqual,
  expectNoCopies,
  expectThrow,
  expectTrue,
  show,
  test,
  testCalls,
  testExamples,
} from 'faceup/card-tests';

type Ends = Pick<
  Pile,
  | 'takeTop'
  | 'putOnTop'
  | 'putAtBottom'
  | 'isEmpty'
  | typeof Symbol.iterator
>;

/** Compares a pile, however it is stored, with the game's own. */
export function testAnyCalls(newPile: () => Ends): void {
  testCalls<Ends>('Any calls, on two piles at once, work', {
    answer: (name) => show(name, newPile()),
    model: () => new Pile(),
    commands: { putOnTop: [anyCard()], putAtBottom: [anyCard()] },
    calls: { takeTop: [] },
    observers: {
      'The cards': (pile) => [...pile],
      'isEmpty()': (pile) => pile.isEmpty(),
    },
  });
}

export function testEmptyTake(newPile: () => Ends): void {
  test('Taking from an empty pile throws an error', () => {
    expectThrow('takeTop()', () => newPile().takeTop());
    try {
      newPile().takeTop();
    } catch (thrown) {
      // A misspelt name throws too, but nobody means it to.
      if (thrown instanceof ReferenceError) throw thrown;
      expectTrue(
        thrown instanceof Error,
        'What takeTop throws is not an error. Make one with new Error(…).',
      );
    }
  });
}

export function testLooking(newPile: () => Ends): void {
  testExamples(
    'Two loops at once both see the very cards that were put in',
    ['2C 3C 4C'],
    ([two, three, four]) => {
      const pile = newPile();
      pile.putAtBottom(three);
      pile.putAtBottom(four);
      pile.putOnTop(two);
      const given = [two, three, four];
      const seen = Array.from(pile, (outer) => [outer, ...pile]);
      expectEqual(
        'Each card, and what a loop inside then sees',
        seen,
        given.map((outer) => [outer, ...given]),
      );
      expectNoCopies([...seen.flat(), pile.takeTop()], given);
    },
  );
}
