import { expect, test } from 'vitest';
import { read, readGame } from '../support/reading.ts';

test('a note holds what its line gave, not a later value', async () => {
  const { notes } = await read('let total = 0;\ntotal += 3;\ntotal += 4;');
  expect(notes()).toEqual({ 1: 'total = 0', 2: 'total = 3', 3: 'total = 7' });
  expect(notes(1)).toEqual({ 1: 'total = 0' });
});

test('each write of a line is told, to the object that took it', async () => {
  const { notes } = await read(`const first: any = { next: null };
let p = first;
p.next = p = { next: null };
const list = [1, 2];
[list[0], list[1]] = [list[1], list[0]];
list.shift();
list[0] = 9;
delete first.next;`);
  expect(notes()).toEqual({
    1: 'first = Object #1',
    2: 'p = Object #1',
    3: 'p = Object #2 | Object #1.next = Object #2',
    4: 'list = Array #3',
    5: 'list[0] = 2 | list[1] = 1',
    6: 'list: [1]',
    7: 'list[0] = 9',
    8: 'Object #1.next deleted',
  });
});

const LOOP = `let sum = 0;
for (let i = 0; i < 3; i++) {
  if (i === 1) {
    sum += 10;
  }
  sum += i;
}`;

test('a loop shows its present pass, and its own line has its `i++`', async () => {
  const { notes, recording } = await read(LOOP);
  const [, second, third] = recording.stepsAt(({ line }) => line === 6);
  expect(notes(second)).toEqual({
    ...{ 1: 'sum = 0', 2: '2nd time | i = 1 | 1 < 3 | true' },
    ...{ 3: '1 === 1 | true', 4: 'sum = 10' },
  });
  expect(notes(third)).toEqual({
    1: 'sum = 0',
    2: '3rd time | i = 2 | 2 < 3 | true',
    3: '2 === 1 | false',
  });
  expect(notes()).toEqual({
    ...{ 1: 'sum = 0', 2: '3 times | i = 3 | 3 < 3 | false' },
    ...{ 3: '2 === 1 | false', 6: 'sum = 13' },
  });
});

test.each([
  ['let n = 0;\nwhile (n > 0) n--;', '0 times | 0 > 0 | false'],
  ['let n = 0;\nfor (const x of []) n++;', '0 times'],
  ['let n = 0;\nfor (const x of [5, 6]) {\nn++;\n}', '2 times | x = 6'],
  ['let n = 0;\nfor (let i = 0; i < 4; i++) {\ni++;\n}', '2 times | i = 4 | 4 < 4 | false'],
  ['const a = { b: null };\nif (a.b && a.b.c > 1) a.b = 1;', 'null && … | false'],
  ['const a = {};\nif (a) {\nconsole.log();\n}', 'Object #1 | true'],
  ['const n = -5;\nconst big = n ** 2 > 3 - n;', '(-5) ** 2 > 3 - (-5) | big = true'],
  ['const n = 2;\nconst big = n * 2 >= 5;', '2 * 2 >= 5 | big = false'],
])('the second line of %j wears its note', async (source, expected) => {
  expect((await read(source)).notes()[2]).toBe(expected);
});

test('a call closes to its result, and the outer line is the one that printed', async () => {
  const { notes, outline, recording } = await read(`function points(rank: number) {
  return rank;
}
console.log(points(10) + points(5));`);
  expect(notes(2)).toEqual({ 1: 'rank = 5', 4: 'points → 10' });
  expect(notes()).toEqual({ 4: 'points → 10 | points → 5 | printed “15”' });
  expect(outline(recording.lastStep, new Map([[0, true]]))).toEqual([
    ...['(top level)()', '>4 | printed “15”'],
    ...['  points(rank = 10)', '  2 | returned 10', '  points(rank = 5)', '  2 | returned 5'],
  ]);
});

test('a face-down card is named only on request', async () => {
  const noteOf = async (reveals) => {
    const { outline, recording } = await readGame('solitaire', 1, {}, { reveals });
    return outline(recording.lastStep).find((row) => row.trim().startsWith('39'));
  };
  expect(await noteOf(false)).toBe('  39 | card = a face-down card | 1 card out of stock');
  expect(await noteOf(true)).toBe('  39 | card = K♦ | K♦ out of stock');
});

test('a throw cuts short only the lines that it gets out to', async () => {
  const { notes } = await read(`function f(catches: boolean) {
  if (!catches) throw new RangeError();
  try { throw 1; } catch {}
}
f(true);
try {
  f(false);
} catch {}`);
  expect(notes()).toEqual({ 7: 'was cut short by RangeError' });
});

test('once a loop is behind, only its count is left of the test that ended it', async () => {
  const { notes } = await read(`${LOOP}\nsum = 0;`);
  expect(notes()[2]).toBe('3 times | i = 2');
});

test('a loop whose head assigns nothing takes no write from its body', async () => {
  const { notes } = await read(
    'const a = [1];\nlet n = 0;\nfor (; a.length; a.pop()) {\nn = 5;\n}',
  );
  expect(notes()[4]).toBe('n = 5');
});

test('cards that look alike go by their numbers too', async () => {
  const queen = "{ rank: 12, suit: 'hearts' }";
  const { notes } = await read(
    `const a = ${queen};\nconst b = ${queen};\nconst c = { ...a, rank: 2 };`,
  );
  expect(notes()).toEqual({ 1: 'a = Object #1 Q♥', 2: 'b = Object #2 Q♥', 3: 'c = 2♥' });
});

test('a shorter length is a change, and cards are listed in the order that they went', async () => {
  expect((await read('const a = [1, 2];\na.length--;')).notes()[2]).toBe('a: [1]');
  const duel = { hands: 'KS 3H 8C / 5D 9D 4S' };
  const { outline } = await readGame('war', 1, duel, { focus: ['higher'] });
  expect(outline(158)).toContain('action collect | 5♦ K♠ → player one’s hand');
});
