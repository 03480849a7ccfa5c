import { expectLines, printedBy } from 'faceup/project';
import { anyInteger, test, testInputs } from 'faceup/tests';
import {
  dealLines,
  NEW_DECK,
  noShuffle,
  sorted,
} from '../checks/expected.ts';
import { type Picker, seeded } from '../given/pick.ts';
import { printDeal } from '../model/main.ts';

/** Any order will do, so the cards of a line are sorted for the learner. */
function tidied(line: string): string {
  const [player, seat, ...cards] = line.split(' ');
  const areCards = cards.every((card) => NEW_DECK.includes(card));
  return areCards ? [player, seat, ...sorted(cards)].join(' ') : line;
}

function expectHands(picker: () => Picker): void {
  const lines = printedBy(() => printDeal(picker(), 4, 1));
  const label = 'the output, with its cards put in order';
  expectLines(label, lines.map(tidied), dealLines(picker()));
}

test('If the picks move no card, player 1 gets AC, 5C, 9C and so on', () => {
  expectHands(() => noShuffle);
});

testInputs(
  'Each player gets every fourth card of the shuffled deck',
  { seed: anyInteger(1, 9999) },
  ({ seed }) => expectHands(() => seeded(seed)),
  { cases: 12 },
);
