import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { explain } from '#lib/course/exercises/prove.ts';
import released from '../../fixtures/formats/revisions.json';
import { folders, open } from './support.ts';

const faults = ({ problem, results }) =>
  problem ? [problem.message] : results.filter(({ failure }) => failure).map(explain);

// For one chapter: npx vitest run exercises/content -t shuffling/
for (const { id } of folders) {
  test.concurrent(`${id} passes right answers, and advises on each mistake`, async () => {
    const { folder, exercise, check } = await open(id);
    if (id in released) {
      const digest = createHash('sha256').update(exercise.starter.text).digest('hex');
      expect(
        exercise.revision === released[id].revision,
        'Ticks and hand-ins stay good for just as long as the starter is the same',
      ).toBe(digest.startsWith(released[id].starter));
    }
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
