import { expect, test } from 'vitest';
import { fingerprint } from '#lib/debugger/editing/files.ts';
import { hash } from '#lib/notebook/harness/hash.ts';
import { earlierName } from '#lib/progress/entry.ts';

// Each is compared with values in saved work, so none can take another's place.
test('the hashes in saved work keep their values', () => {
  const text = 'Søren 🂡';
  expect(hash(text)).toBe('9769c1be');
  expect(fingerprint(text)).toBe('2089f03bv8ho6');
  expect(earlierName('cell:a/b', text)).toBe('earlier:1dqqj0n:cell:a/b');
});
