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

test('UTF-16 is read, and a legacy encoding is refused by its line', () => {
  const folder = mkdtempSync(join(tmpdir(), 'faceup-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'index.svx');
  writeFileSync(file, '\uFEFFet\ntræ', 'utf16le');
  expect(readFromDisk(file)).toBe('et\ntræ');
  writeFileSync(file, 'et\ntræ', 'latin1');
  expect(() => readFromDisk(file)).toThrow(/index.svx:1: .*line 2.*Save it as UTF-8/);
});
