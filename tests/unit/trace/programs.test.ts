import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record } from '../support/record.ts';

const FOLDER = 'tests/fixtures/programs';
const names = readdirSync(FOLDER).filter((name) => name.endsWith('.ts'));

test.each(names)('%s prints what it prints when run plainly', async (name) => {
  const { output, error, stopped } = await record(readFileSync(`${FOLDER}/${name}`, 'utf8'));
  expect({ error, stopped }).toEqual({ error: null, stopped: null });
  expect(`${output.join('\n')}\n`).toBe(readFileSync(`${FOLDER}/${name.slice(0, -3)}.out`, 'utf8'));
});
