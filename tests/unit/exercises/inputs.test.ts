import { expect, test } from 'vitest';
import { anyCalls } from '#lib/notebook/harness/calls.ts';
import { anyArray, anyInteger, anyString, drawPlans } from '#lib/notebook/harness/inputs.ts';

const valuesOf = (input, cases = 100) => drawPlans(input, cases).map((plan) => input.make(plan));

test('numbers keep within their bounds, reach both, and shrink towards 0', () => {
  const numbers = valuesOf(anyInteger(-1000, 1000));
  expect([Math.min(...numbers), Math.max(...numbers)]).toEqual([-1000, 1000]);
  expect([...anyInteger(-9, 9).simpler(-8)]).toEqual([0, -4, -6, -7]);
  expect([...anyInteger(3, 9).simpler(3)]).toEqual([]);
  expect(() => anyInteger(2, 1)).toThrow('the lower first');
});

test('arrays grow from the fewest items to the most, and never shrink below the fewest', () => {
  const input = anyArray(anyInteger(0, 0), { fewest: 2, most: 40 });
  const lengths = valuesOf(input).map(({ length }) => length);
  expect([lengths[0], Math.min(...lengths), Math.max(...lengths)]).toEqual([2, 2, 40]);
  expect([...input.simpler([0, 0])]).toEqual([]);
});

test('strings use their letters whole, and are the same every time', () => {
  const strings = valuesOf(anyString('a🂡'));
  expect(new Set(strings.join(''))).toEqual(new Set('a🂡'));
  expect(valuesOf(anyString('a🂡'))).toEqual(strings);
});

test('calls reach both objects, and fill one well past any example', () => {
  const sequences = valuesOf(anyCalls({ put: [anyInteger(0, 9)], take: [] }, 120), 30);
  expect(new Set(sequences.flat().map(({ target }) => target))).toEqual(new Set([0, 1]));
  const left = (calls) =>
    calls
      .filter(({ target }) => target === 0)
      .reduce((size, { method }) => Math.max(0, size + (method === 'put' ? 1 : -1)), 0);
  expect(Math.max(...sequences.map(left))).toBeGreaterThan(32);
});
