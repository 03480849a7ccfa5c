import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { auditExercise } from '#lib/course/exercises/audit.ts';
import released from '../../fixtures/formats/revisions.json';
import { folders, open } from './support.ts';

// For one chapter: npx vitest run exercises/content -t shuffling/
for (const { id } of folders) {
  test.concurrent(`${id} passes right answers, and advises on each mistake`, async () => {
    const { folder, exercise } = await open(id);
    if (id in released) {
      const digest = createHash('sha256').update(exercise.starter.text).digest('hex');
      expect(
        exercise.revision === released[id].revision,
        'Ticks and hand-ins stay good for just as long as the starter is the same',
      ).toBe(digest.startsWith(released[id].starter));
    }
    await expect(auditExercise(folder)).resolves.toBeUndefined();
  });
}
