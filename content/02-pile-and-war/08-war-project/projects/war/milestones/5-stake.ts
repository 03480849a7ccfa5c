import { testExamples } from 'faceup/card-tests';
import { dealsOf } from '../checks/expected.ts';
import { playOut } from '../checks/trials.ts';

const LONG_WAR = '9C 2C 3C 4C 5C 6C / 9D 6D 7D 8D KD';

testExamples(
  'Each player stakes three cards',
  [LONG_WAR, '9C 2C 3C 4C / 9D 6D 7D 8D KD'],
  (...hands) => playOut(hands, { stake: 3 }),
);

testExamples(
  'Any stake works, in deals with many ties',
  dealsOf('2JQKA', 2, 12),
  (...hands) => {
    for (const stake of [1, 3, 5])
      playOut(hands, { stake, rounds: 12 });
  },
);
