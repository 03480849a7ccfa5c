import { expect, test } from 'vitest';
import { samePlace } from '#lib/debugger/workbench/same-place.ts';
import { record } from '../support/record.ts';

const LOOP = `let sum = 0;
for (let i = 0; i < 5; i++) {
  sum += i;
  console.log(sum);
}
sum = -1;`;

/** Where the pass with `i = 3` stands at line 4 after an edit: its line's text, and `i`. */
async function placeAfter(edited) {
  const [before, after] = [await record(LOOP), await record(edited)];
  const step = samePlace(before, before.stepsAt(({ line }) => line === 4)[3], after);
  const i = after.variables.find(after.stack.frameAt(step), 'i', after.timeOf(step))?.value;
  return [edited.split('\n')[after.siteAt(step).line - 1].trim(), i];
}

test.each([
  ['lines are added above', `const a = 1;\nconst b = 2;\n${LOOP}`, ['console.log(sum);', 3]],
  [
    'each pass takes more steps',
    LOOP.replace('sum += i;', 'sum += i;\n  sum++;'),
    ['console.log(sum);', 3],
  ],
  ['the line is rewritten', LOOP.replace('log(sum)', 'log(i)'), ['console.log(i);', 3]],
  ['the loop is shorter', LOOP.replace('< 5', '< 2'), ['console.log(sum);', 1]],
  [
    'the line has gone',
    LOOP.replace('  console.log(sum);\n', ''),
    ['for (let i = 0; i < 5; i++) {', 4],
  ],
])('the place is kept when %s', async (_, edited, place) => {
  expect(await placeAfter(edited)).toEqual(place);
});

test('the end stays the end', async () => {
  const [before, after] = [await record(LOOP), await record(`${LOOP}\nsum++;\nsum++;`)];
  expect(samePlace(before, before.lastStep, after)).toBe(after.lastStep);
});
