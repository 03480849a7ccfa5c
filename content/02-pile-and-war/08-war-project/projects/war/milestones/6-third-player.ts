import { testExamples } from 'faceup/card-tests';
import { dealsOf } from '../checks/expected.ts';
import { playOut } from '../checks/trials.ts';

testExamples(
  'The highest of three takes them, and a player with no cards is out',
  ['9C 2C / 5D / KH 3H', 'KC / 5D 4D / 9H 3H', '2C 7C / KD / 9H 3H'],
  (...hands) => playOut(hands),
);

testExamples(
  'A tie below the highest card is no war',
  ['5C 2C / 5D 3D / KH 4H'],
  (...hands) => playOut(hands),
);

testExamples(
  'Everyone takes part in a war, for as long as they have cards',
  [
    '9C 2C 3C 4C / 9D 6D 7D 8D / 2H 3H 4H KH',
    '9C 2C / 9D 6D 7D 8D 2D / 2H 3H 4H KH',
    '9C 2C / 9D 6D / 2H 3H 4H KH',
    '9C / 9D / 2H',
  ],
  (...hands) => playOut(hands),
);

testExamples(
  'Deals with many ties are played rightly',
  dealsOf('23TJQKA', 3, 40),
  (...hands) => {
    for (const stake of [1, 2]) playOut(hands, { stake, rounds: 15 });
  },
);
