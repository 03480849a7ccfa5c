import { testExamples } from 'faceup/card-tests';
import { dealsOf } from '../checks/expected.ts';
import { playOut } from '../checks/trials.ts';

testExamples(
  'The higher deciding card takes the shuffled pot',
  ['9C 2C 3C 4C 5C / 9D 6D 7D KD', '9C 2C 3C AC / 9D 6D 7D KD 5D'],
  (...hands) => playOut(hands),
);

testExamples(
  'A player who runs out in a war loses',
  ['9C 2C / 9D 5D 3D KD', '9C 2C 3C 4C / 9D 5D 3D', '9C / 9D 5D 3D KD'],
  (...hands) => playOut(hands),
);

testExamples(
  'If both run out, it is a draw',
  ['9C / 9D', '9C 2C / 9D 5D 3D'],
  (...hands) => playOut(hands),
);

const SECOND_TIE = '9C 2C 3C 8C 4C 5C KC 6C / 9D 2D 3D 8D 4D 5D QD 7D';

testExamples(
  'Tied deciding cards go back, and the pot stays',
  [SECOND_TIE],
  (...hands) => playOut(hands),
);

testExamples(
  'A new game starts with an empty pot',
  [SECOND_TIE],
  (...hands) => {
    playOut(hands, { rounds: 1 });
    playOut(hands, { rounds: 1 });
  },
);

testExamples(
  'Deals with many ties are played rightly',
  dealsOf('2QKA', 2, 40),
  (...hands) => playOut(hands),
);

testExamples(
  'So are deals from a whole deck',
  dealsOf('23456789TJQKA', 2, 3),
  (...hands) => playOut(hands, { rounds: 150 }),
  { steps: 500_000 },
);
