import 'faceup/card-tests';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstDifference, wordDifference } from '#lib/notebook/harness/difference.ts';
import { cards } from '#lib/card-kit/tests/notation.ts';
import { snapshot } from '#lib/notebook/harness/snapshot.ts';

function differ(actual, expected) {
  const found = firstDifference(snapshot(actual), snapshot(expected));
  return found && wordDifference(found);
}

const list = (length, last) =>
  Array.from({ length }).reduce((next) => ({ value: 0, next }), { value: last, next: null });

function ring(...values) {
  const nodes = values.map((value) => ({ value }));
  nodes.forEach((node, at) => (node.next = nodes[(at + 1) % nodes.length]));
  return nodes[0];
}

test.each([
  [{ root: { left: null } }, { root: { left: 30 } }, 'root.left: expected 30, got null'],
  [list(7, 1), list(7, 2), `${'next.'.repeat(7)}value: expected 2, got 1`],
  [[cards('2C 3C')], [cards('2C 4C 5C')], '[0][1]: expected 4♣, got 3♣'],
  [[1], [1, undefined], '[1]: expected undefined, got nothing'],
  [{ 'a b': 1 }, {}, '["a b"]: expected nothing, got 1'],
  [ring(1, 2), ring(1, 2, 3), 'next.next.value: expected 3, got 1'],
])('the first difference is named (%#)', (actual, expected, words) => {
  expect(differ(actual, expected)).toBe(words);
});

test.each([
  [new Date(0), new Date(1)],
  [/a/, /b/],
  [new Error('a'), new Error('b')],
  [Promise.resolve(), {}],
  [() => 1, () => 2],
  [Object(1), Object(2)],
  [[], {}],
  [list(20_000, 1), list(20_000, 2)],
  [new Map([['a', 1]]), new Map([['a', 2]])],
])('values that look alike are told apart (%#)', (actual, expected) => {
  expect(differ(actual, expected)).not.toBeNull();
});

test.each([
  [new Date(5), new Date(5)],
  [NaN, NaN],
  [0, -0],
  [ring(1, 2), ring(1, 2)],
  [new Set([1, 2]), new Set([2, 1])],
  [new Map(Object.entries({ a: 1, b: 2 })), new Map(Object.entries({ b: 2, a: 1 }))],
  [cards('2C 3C').values(), cards('2C 3C')],
])('equal values have no difference (%#)', (actual, expected) => {
  expect(differ(actual, expected)).toBeNull();
});

test('plain data is equal just when Node says so', () => {
  const data = fc.json({ maxDepth: 9 }).map((text) => JSON.parse(text));
  const law = fc.property(data, data, (one, two) => {
    expect(differ(one, structuredClone(one))).toBeNull();
    expect(differ(one, two) === null).toBe(isDeepStrictEqual(one, two));
  });
  fc.assert(law, { seed: 1 });
});
