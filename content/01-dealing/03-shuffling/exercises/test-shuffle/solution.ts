import { boundedPicker } from '#lib/random/pickers.ts';
import { chances, expectEqual, test } from 'faceup/tests';
import { shuffle } from './shuffle.ts';

const TEN = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function shuffled(items: number[], seed: number): number[] {
  const copy = [...items];
  shuffle(copy, boundedPicker(seed));
  return copy;
}

test('Every item is kept', () => {
  expectEqual('The items, sorted', shuffled(TEN, 1).sort(), TEN);
});

test('One seed gives one order', () => {
  expectEqual('The second time', shuffled(TEN, 1), shuffled(TEN, 1));
});

test('An empty array stays empty', () => {
  expectEqual('The items', shuffled([], 1), []);
});

test('The six orders of three items are equally likely', () => {
  const odds = chances((pick) => {
    const items = [1, 2, 3];
    shuffle(items, pick);
    return items.join(' ');
  });
  expectEqual('The number of orders', odds.size, 6);
  for (const [order, chance] of odds) {
    expectEqual(`The chance of ${order}`, chance, '1/6');
  }
});
