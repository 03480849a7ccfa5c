import { expect, test, vi } from 'vitest';
import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import { fisherYates, sortByWeight, swapWithAny } from '#lib/cards/shuffles.ts';

/** How often each order of 1, 2, 3 comes out, over every answer `pick` can give. */
function everyPath(shuffle, answers = [], tally = {}) {
  const items = [1, 2, 3];
  const asked = [];
  shuffle(items, (n) => answers[asked.push(n) - 1] ?? 0);
  const order = items.join('');
  if (asked.length === answers.length) tally[order] = (tally[order] ?? 0) + 1;
  for (let n = 0; n < asked[answers.length]; n++) everyPath(shuffle, [...answers, n], tally);
  return tally;
}

test('Fisher and Yates reach each order by exactly one path', () => {
  expect(everyPath(fisherYates)).toEqual({ 123: 1, 132: 1, 213: 1, 231: 1, 312: 1, 321: 1 });
});

test('swapping with any position favours three of the six orders', () => {
  expect(everyPath(swapWithAny)).toEqual({ 123: 4, 132: 5, 213: 5, 231: 5, 312: 4, 321: 4 });
});

test('tied weights favour the order the cards came in', () => {
  const tally = everyPath((items, pick) => sortByWeight(items, pick, 3));
  expect(tally).toEqual({ 123: 10, 132: 4, 213: 4, 231: 4, 312: 4, 321: 1 });
});

test('bubble sort stops after a pass with no swap', () => {
  const key = vi.fn((item) => item);
  bubbleSort([1, 2, 3, 4, 5], key);
  expect(key).toHaveBeenCalledTimes(2 * 4);
});
