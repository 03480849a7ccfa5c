import { expectLines, printedBy } from 'faceup/project';
import { anyInteger, anyOf, test, testInputs } from 'faceup/tests';
import { dealLines } from '../checks/expected.ts';
import { seeded } from '../given/pick.ts';
import { printDeal } from '../model/main.ts';

function expectDeal(
  seed: number,
  players: number,
  decks: number,
): void {
  const lines = printedBy(() =>
    printDeal(seeded(seed), players, decks),
  );
  const expected = dealLines(seeded(seed), players, decks);
  expectLines('the output', lines, expected);
}

// One player may have to sort 104 cards, and may do it by hand.
const steps = 300_000;

test(
  'Three players get 18, 17 and 17 cards',
  () => expectDeal(7, 3, 1),
  { steps },
);

test(
  'With two decks, four players get 26 each',
  () => expectDeal(7, 4, 2),
  { steps },
);

testInputs(
  'Any number of players can play with one deck or two',
  {
    seed: anyInteger(1, 9999),
    players: anyInteger(1, 20),
    decks: anyOf(1, 2),
  },
  ({ seed, players, decks }) => expectDeal(seed, players, decks),
  { cases: 30, steps },
);
