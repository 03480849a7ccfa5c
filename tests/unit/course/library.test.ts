import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileWith } from '#lib/course/runs/evaluate.ts';
import { checkoutSandbox, readFromDisk } from '#lib/sandbox/disk.ts';
import { resolveImport } from '#lib/trace/compile/imports.ts';

test('every path that a release offered to lessons and learners still resolves', () => {
  const released = readFileSync('tests/fixtures/formats/library-paths.txt', 'utf8').match(/\S+/g);
  expect(released.length).toBeGreaterThan(70);
  expect(released.filter((path) => !resolveImport(path, 'main.ts', readFromDisk))).toEqual([]);
});

test('a short name, and the path of a file that has moved, give the same code', async () => {
  const text = `import { Card } from 'faceup/cards';
    import { Random } from 'faceup/random';
    import { Random as Same } from '#lib/random/random.ts';
    import { card } from '#lib/notebook/harness/kit.ts';
    console.log(Random === Same, card('QH') instanceof Card);`;
  const program = compileWith('main.ts', { 'main.ts': text });
  const { output } = await (await checkoutSandbox()).run({ program, maxSteps: 10_000 });
  expect(output).toEqual(['true true']);
});
