import type { Card } from '#lib/cards/card.ts';
import {
  countSteps,
  expectEqual,
  expectThrow,
  expectTrue,
  show,
  test,
  testDeals,
} from '#lib/notebook/harness/kit.ts';
import { everyCard } from '#lib/games/war/order.ts';
import type { Ends } from './programs/piles/ends.ts';

/** The tests that any pile must pass, however it is stored. */
export function testEnds(newPile: () => Ends<Card>): void {
  test('Taking from an empty pile throws an error', () => {
    expectThrow('takeTop()', () => newPile().takeTop());
  });

  testDeals(
    'Any mixture works: a diamond goes on top, a black card at the bottom, and a heart means take',
    { most: 24, deals: 8 },
    (script) => {
      const pile = show('Pile', newPile());
      const expected: Card[] = [];
      for (const card of script.splice(0)) {
        if (card.suit === 'diamonds') {
          pile.putOnTop(card);
          expected.unshift(card);
        } else if (card.suit !== 'hearts') {
          pile.putAtBottom(card);
          expected.push(card);
        } else if (expected.length > 0) {
          expectEqual('takeTop()', pile.takeTop(), expected.shift());
        }
        expectEqual('The pile', pile, expected);
        expectEqual('isEmpty()', pile.isEmpty(), expected.length === 0);
      }
    },
  );

  test('A big pile takes no more steps than a small one', () => {
    const [small, big] = [6, 50].map((size) => {
      const pile = newPile();
      for (const card of everyCard().slice(0, size))
        pile.putAtBottom(card);
      return countSteps(() => {
        pile.putOnTop(pile.takeTop());
        pile.putAtBottom(pile.takeTop());
      });
    });
    expectTrue(
      big < 2 * small,
      'The work grows with the size of the pile.',
    );
  });
}
