import type { Lesson } from '#lib/course/tags/resolver.ts';
import { failureOf } from './evaluate.ts';
import { record, type Run } from './run.ts';

/** What a run prints. An error that ends it is the last line. */
export function printedBy(run: Run, lesson: Lesson): Promise<string[]> {
  return lesson.cached(['printed', run], async () => {
    const { recording } = await record(run, lesson);
    const { output, error, stopped } = recording;
    if (stopped) throw new Error(`This run does not end. ${failureOf(recording)}`);
    return error ? [...output, `${error.name}: ${error.message}`] : [...output];
  });
}
