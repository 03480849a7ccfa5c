import type { Card } from '#lib/cards/card.ts';
import {
  countSteps,
  expectEqual,
  expectTrue,
  shiftsIn,
  test,
} from 'faceup/card-tests';
import { everyCard } from '#lib/games/war/order.ts';
import {
  testAnyCalls,
  testEmptyTake,
  testLooking,
} from '../04-pile/test-any-calls.ts';
import type { Ends } from './programs/piles/ends.ts';

/** The tests that any pile must pass, however it is stored. */
export function testEnds(newPile: () => Ends<Card>): void {
  testEmptyTake(newPile);
  testAnyCalls(newPile);
  testLooking(newPile);

  test('No array is shifted, unshifted or spliced', () => {
    const used = shiftsIn(() => {
      const pile = newPile();
      for (const card of everyCard()) {
        pile.putAtBottom(card);
        pile.putOnTop(card);
      }
      while (!pile.isEmpty()) pile.takeTop();
    });
    expectEqual('Which of them are called', used, []);
  });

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
