import { expect, test } from 'vitest';
import { read } from '../support/reading.ts';

async function sentencesOf(source) {
  const { stops, sentence } = await read(source);
  return stops().map((step) => sentence(step));
}

test('each sentence says what a line did, and then which is next', async () => {
  expect(
    await sentencesOf(`function double(n: number) {
  const twice = n * 2;
  return twice;
}
const list = [double(4)];
list.push(-0);
if (list.length > 1) console.log(list.length);`),
  ).toEqual([
    'Nothing has run yet. Next: line 5.',
    'Line 5 called `double` with `n = 4`. Next: line 2.',
    'Line 2 set `twice` to `8`. Next: line 3.',
    'Line 3 returned `8`, and line 5 made `list` refer to `Array #1`. Next: line 6.',
    'Line 6 left `list` holding `[8, -0]`. Next: line 7.',
    'Line 7 found `list.length > 1` true. Next: the rest of line 7.',
    'Line 7 printed “2”. The program has finished.',
  ]);
});

test('a second call is told as a call, and a loop’s `i++` as the loop’s', async () => {
  expect(
    await sentencesOf(`const f = (n: number) => n;
for (let i = 0; i < 1; i++) {
  f(1) + f(2);
}`),
  ).toEqual([
    'Nothing has run yet. Next: line 1.',
    'Line 1 made `f` refer to a function. Next: line 2.',
    'Line 2 set `i` to `0`. Next: the test on line 2.',
    'Line 2 found `i < 1` true. Next: line 3.',
    'Line 3 called `f` with `n = 1`. Next: line 1.',
    'Line 1 returned `1`, and line 3 called `f` with `n = 2`. Next: line 1.',
    'Line 1 returned `2`, and the loop set `i` to `1`. Next: the test on line 2.',
    'Line 2 found `i < 1` false, so the loop is over. The program has finished.',
  ]);
});

test('a throw, caught or not, and a wait are told', async () => {
  expect(
    await sentencesOf(`async function later() {
  const n = await 1;
  throw new RangeError('no');
}
later();
try {
  null.x;
} catch {}`),
  ).toEqual([
    'Nothing has run yet. Next: line 5.',
    'Line 5 called `later`. Next: line 2.',
    'Line 2 is waiting. Next: line 6.',
    'Line 6 began a `try`. Next: line 7.',
    '`later` went on: line 2 set `n` to `1`. Next: line 3, in `later`.',
    'Line 3 threw RangeError, and nothing caught it.',
  ]);
});

test('a line in another file is named with its function, and Step over credits the line in view', async () => {
  const { sentence, recording } = await read({
    'main.ts': "import { Bell } from './bell.ts';\nnew Bell().ring(2);",
    'bell.ts': "export class Bell {\n  ring(n: number) {\n    console.log('Ding.');\n  }\n}",
  });
  const { lastStep } = recording;
  expect([sentence(lastStep - 1), sentence(lastStep), sentence(lastStep, true)]).toEqual([
    'Line 2 of main.ts called `Bell.ring` on `Bell #1` with `n = 2`. Next: line 3.',
    'Line 3 of `Bell.ring` printed “Ding.” The program has finished.',
    'Line 2 printed “Ding.” The program has finished.',
  ]);
});

test('the returns that one return sets off are told in turn', async () => {
  const sentences = await sentencesOf(`function sum(n: number): number {
  return n === 0 ? 0 : n + sum(n - 1);
}
const twice = (n: number) => sum(n) * 2;
const r = twice(1);`);
  expect(sentences.at(-1)).toBe(
    'Line 2 returned `0`, line 2 returned `1`, line 4 returned `2`, and line 5 set `r` to `2`. The program has finished.',
  );
});

test('a run that ends in a timer tells of the timer, and keeps its notes', async () => {
  const { stops, sentence, notes } = await read(
    "setTimeout(() => console.log('t'), 0);\nawait null;\nconsole.log('done');",
  );
  expect(
    stops()
      .slice(-2)
      .map((step) => sentence(step)),
  ).toEqual([
    'Line 3 printed “done”. Next: line 1.',
    'The callback on line 1 printed “t”. The program has finished.',
  ]);
  expect(notes()).toEqual({ 3: 'printed “done”' });
  expect((await read('let n = 0;\nsetTimeout(() => n++);')).notes()).toEqual({ 1: 'n = 0' });
});

test.each([
  ['switch (n) { case 9: n = 0; }', 'Line 2 found no case to run.'],
  ['switch (n) { case 8: n = 0; }', 'Line 2 chose a case.'],
  ['if (n) n = 0;', 'Line 2 found that `n` counts as true.'],
])('%s is told as it went', async (line, expected) => {
  expect((await sentencesOf(`let n = 8;\n${line}`))[2]).toContain(expected);
});

test('a thrown value that is no error is told as it is', async () => {
  expect((await sentencesOf('throw "oops";')).at(-1)).toBe(
    'Line 1 threw "oops", and nothing caught it.',
  );
});
