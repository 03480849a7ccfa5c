import { expect, test } from 'vitest';
import { explain } from '#lib/course/exercises/prove.ts';
import { folders, open } from './support.ts';

const faults = ({ problem, results }) =>
  problem ? [problem.message] : results.filter(({ failure }) => failure).map(explain);

// For one chapter: npx vitest run exercises/content -t shuffling/
for (const { id } of folders) {
  test.concurrent(`${id} passes right answers, and advises on each mistake`, async () => {
    const { folder, check } = await open(id);
    const starter = await check(folder.read('starter.ts'));
    expect(starter, 'starter.ts').toMatchObject({ passed: false, problem: null });
    for (const file of ['solution.ts', 'other.ts']) {
      expect(faults(await check(folder.read(file))), file).toEqual([]);
    }
    for (const [name, { advice }] of Object.entries(folder.spec.mistakes)) {
      for (const code of folder.versionsOf(name)) {
        expect((await check(code)).mistake).toEqual({ name, advice });
      }
    }
  });
}
