import { testDeals, testExamples } from 'faceup/card-tests';
import { playOut } from '../checks/trials.ts';

const rules = { isPeaceful: true };

testExamples(
  'The higher card wins, and so may the game',
  ['9C 2C / 5D', '3C / 4D 2D'],
  (...hands) => playOut(hands, rules),
);

testExamples(
  'An ace beats every other rank',
  ['AC / KD', 'KC / AD', '2C / AD'],
  (...hands) => playOut(hands, rules),
);

testExamples(
  'The loser’s card goes under first',
  ['9C 2C / 5D 3D', '5C 3C / 9D 2D'],
  (...hands) => playOut(hands, rules),
);

testDeals(
  'Any deal is played rightly, up to its first tie',
  { hands: 2, fewest: 1, most: 26 },
  (...hands) => playOut(hands, rules),
);
