import { expect, test } from 'vitest';
import { open } from './support.ts';

const equals = await open('cards/equals');

test.each([
  'const a = []; for (;;) a.push(new Uint8Array(1e7).fill(1));',
  'const a = new Array(1e6).fill(0); for (;;) try { a.fill(1); } catch {}',
])('an answer is stopped by a count, long before the memory is full: %s', async (code) => {
  const { results } = await equals.check(`${equals.exercise.solution.text}\n${code}`);
  expect(results[0].failure.message).toContain('arrays of over 50,000,000 elements');
});
