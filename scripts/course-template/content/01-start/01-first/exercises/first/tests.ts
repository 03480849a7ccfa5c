import {
  anyArray,
  anyString,
  expectEqual,
  test,
  testInputs,
} from 'faceup/tests';
import { last } from './solution.ts';

test('Gives the last of two', () => {
  expectEqual('The result', last(['shop', 'cook']), 'cook');
});

testInputs(
  'Works on any list, and leaves it as it is',
  { list: anyArray(anyString()) },
  ({ list }) => {
    const before = [...list];
    expectEqual('The result', last(list), before.at(-1));
    expectEqual('The list afterwards', list, before);
  },
);
