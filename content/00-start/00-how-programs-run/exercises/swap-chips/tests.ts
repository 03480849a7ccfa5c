import {
  anyInteger,
  anyObject,
  anyOf,
  expectEqual,
  test,
  testModel,
} from 'faceup/card-tests';
import { swapChips } from './solution.ts';

test('Ada’s 10 chips and Bo’s 3 change hands', () => {
  const ada = { name: 'Ada', chips: 10 };
  const bo = { name: 'Bo', chips: 3 };
  swapChips(ada, bo);
  expectEqual('ada.chips and bo.chips', [ada.chips, bo.chips], [3, 10]);
});

test('Both keep their names', () => {
  const ada = { name: 'Ada', chips: 0 };
  const bo = { name: 'Bo', chips: 7 };
  swapChips(ada, bo);
  expectEqual(
    'ada.name and bo.name',
    [ada.name, bo.name],
    ['Ada', 'Bo'],
  );
});

test('Swapping with yourself changes nothing', () => {
  const ada = { name: 'Ada', chips: 10 };
  swapChips(ada, ada);
  expectEqual('ada.chips', ada.chips, 10);
});

const anyPlayer = anyObject({
  name: anyOf('Ada', 'Bo', 'Cy'),
  chips: anyInteger(0, 1000),
});

testModel(
  'Any two players swap their chips',
  { a: anyPlayer, b: anyPlayer },
  {
    answer: ({ a, b }) => {
      swapChips(a, b);
    },
    model: ({ a, b }) => {
      [a.chips, b.chips] = [b.chips, a.chips];
    },
  },
);
