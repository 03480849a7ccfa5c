import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readFromDisk } from '#lib/sandbox/disk.ts';

test('a course’s file reads the same when Windows saved it, so revisions do not change', () => {
  const folder = mkdtempSync(join(tmpdir(), 'faceup-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'tests.ts'), '\uFEFFone();\r\ntwo();\r\n');
  expect(readFromDisk(join(folder, 'tests.ts'))).toBe('one();\ntwo();\n');
});
