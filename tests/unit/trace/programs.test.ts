import { expect, test } from 'vitest';
import { record } from '../support/record.ts';
import { PROGRAMS } from './fixtures.ts';

test.each(PROGRAMS)('$name prints what it prints when run plainly', async ({ files, printed }) => {
  const { output, error, stopped } = await record(files);
  expect({ error, stopped }).toEqual({ error: null, stopped: null });
  expect(`${output.join('\n')}\n`).toBe(printed);
});
