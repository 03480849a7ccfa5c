import { expectLines, printedBy } from 'faceup/project';
import { anyInteger, testInputs } from 'faceup/tests';
import { dealLines } from '../checks/expected.ts';
import { seeded } from '../given/pick.ts';
import { printDeal } from '../model/main.ts';

testInputs(
  'Each hand is printed by suit, and then by rank',
  { seed: anyInteger(1, 9999) },
  ({ seed }) => {
    const lines = printedBy(() => printDeal(seeded(seed), 4, 1));
    expectLines('the output', lines, dealLines(seeded(seed)));
  },
  { cases: 16 },
);
