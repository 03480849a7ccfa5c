import { expect, test } from 'vitest';
import { movedBreakpoints, movedLine } from '#lib/debugger/state/moved-lines.ts';

const text = (words) => words.replaceAll(' ', '\n');

test.each([
  ['a b c', [1, 2, 3]],
  ['x y a b c', [3, 4, 5]],
  ['a c', [1, null, 2]],
  ['x a B c', [2, 3, 4]],
  ['a if \tb end c', [1, 3, 5]],
  ['A', [1, null, null]],
])('the lines a b c, edited to %j, are at %j', (after, lines) => {
  expect([1, 2, 3].map((line) => movedLine(text('a b c'), text(after), line))).toEqual(lines);
});

test('a breakpoint keeps its condition, and goes with its file', () => {
  const file = (path, words) => ({ path, text: text(words) });
  const on = (file, line) => ({ kind: 'line', file, line, condition: 'i > 2' });
  const before = { files: [file('main.ts', 'a b'), file('pile.ts', 'c')] };
  const after = { files: [file('main.ts', 'x a b')] };
  expect(
    movedBreakpoints([on('main.ts', 2), on('pile.ts', 1), { kind: 'throw' }], before, after),
  ).toEqual([on('main.ts', 3), { kind: 'throw' }]);
});
