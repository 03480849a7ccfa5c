import { expect, test } from 'vitest';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import { open } from './support.ts';

const equals = await open('cards/equals');
const STOPPED = 'arrays of over 50,000,000 elements';

/** Only the first test is run, which is quicker. */
async function firstFailure(code) {
  const { exercise, checker } = equals;
  const first = { ...exercise, tests: exercise.tests.slice(0, 1), mistakes: [] };
  const { results } = await checkAnswer(first, `${exercise.solution.text}\n${code}`, checker);
  return results[0].failure?.message;
}

// Spends most of the allowance at no cost, so that each case below is quick.
const NEARLY_FULL = "'x'.repeat(49_900_000); const kept = [], some = Array(1e4).fill(1.5);";

test.each([
  'new Uint8Array(1e4)',
  'new Array(1e4)',
  'Array(1e4)',
  '[...some]',
  '{ ...some }',
  '...some',
  'some.concat(some)',
  'some.map(Number)',
  'some.join()',
  'some.fill(1)',
  'Array.from(some.keys())',
  'new Set(some.keys())',
  'Object.values(some)',
  'structuredClone(some)',
  "'x'.repeat(1e4)",
  "''.padEnd(1e4)",
  '([].length = 1e4)',
])('what %s makes is counted', async (made) => {
  const code = `${NEARLY_FULL} for (let n = 0; n < 20; n++) kept.push(${made});`;
  expect(await firstFailure(code)).toContain(STOPPED);
});

test.each([
  'Array.from({ length: 1e9 });',
  '[...Array(1e9).keys()];',
  'const a = []; a[1e9] = 0; a.fill(0);',
  'const a = new Array(1e6).fill(0); for (;;) try { a.fill(1); } catch {}',
  'let a = [1]; for (;;) a = [...a, ...a];',
  'let a = [1]; for (;;) a = a.concat(a);',
])('an answer is stopped before the memory is full: %s', async (code) => {
  expect(await firstFailure(code)).toMatch(/arrays? of over [\d,]+ elements/);
});

test('an array that is shortened or taken apart is not counted again', async () => {
  const code = `${NEARLY_FULL} for (let n = 0; n < 20; n++) { const [top] = some; some.length--; }`;
  expect(await firstFailure(code)).toBeUndefined();
});
