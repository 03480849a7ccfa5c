import { boundedPicker } from '#lib/random/pickers.ts';
import { chances, expectEqual, test } from 'faceup/tests';
import { shuffle } from './shuffle.ts';

// expectEqual(label, got, expected) fails if the two differ.
test('One item stays as it is', () => {
  const items = [1];
  shuffle(items, boundedPicker(1));
  expectEqual('The items', items, [1]);
});

// chances walks every path, and maps each result to its exact
// chance, as a text such as '1/2'.
test('One item has one order', () => {
  const odds = chances((pick) => {
    const items = [1];
    shuffle(items, pick);
    return items.join(' ');
  });
  expectEqual('The number of orders', odds.size, 1);
  expectEqual('The chance of 1', odds.get('1'), '1/1');
});
