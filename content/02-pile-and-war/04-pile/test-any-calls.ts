import { Pile } from '#lib/games/war/pile.ts';
import { anyCard, show, testCalls } from '#lib/notebook/harness/kit.ts';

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
