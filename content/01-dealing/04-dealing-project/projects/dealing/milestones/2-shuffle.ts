import { expectLines, printedBy } from 'faceup/project';
import {
  anyInteger,
  expectEqual,
  test,
  testInputs,
} from 'faceup/tests';
import { NEW_DECK, shuffled } from '../checks/expected.ts';
import { seeded } from '../given/pick.ts';
import { printDeck, printShuffled } from '../model/main.ts';

test('printShuffled calls pick with 52, 51 and so on, down to 2', () => {
  const asked: number[] = [];
  printShuffled((n) => (asked.push(n), 0));
  const expected = NEW_DECK.slice(1).map((_, turn) => 52 - turn);
  expectEqual('The numbers that pick was given', asked, expected);
});

testInputs(
  'The picks decide the order of the cards',
  { seed: anyInteger(1, 9999) },
  ({ seed }) => {
    const lines = printedBy(() => printShuffled(seeded(seed)));
    expectLines('the output', lines, [
      shuffled(seeded(seed)).join(' '),
    ]);
  },
  { cases: 12 },
);

test('After a shuffle, printDeck still prints a new deck', () => {
  printShuffled(seeded(7));
  const lines = printedBy(() => printDeck());
  expectLines('printDeck’s output', lines, [NEW_DECK.join(' ')]);
});
