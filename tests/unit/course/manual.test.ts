import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileWith } from '#lib/course/runs/evaluate.ts';
import { requestOf } from '#lib/debugger/exhibit.ts';
import { checkoutSandbox } from '#lib/sandbox/disk.ts';

test('the manual’s machine runs to its end as it is printed', async () => {
  const [, code] = /```ts\n([^]*?)```/.exec(readFileSync('docs/authoring/machines.md', 'utf8'));
  const program = compileWith('machine.ts', { 'machine.ts': code });
  const sandbox = await checkoutSandbox();
  const { error, machine, lastStep } = await sandbox.record(requestOf({ program }, {}));
  expect([error, machine.positionAt(lastStep).active]).toEqual([null, ['done']]);
});
