import type { Lesson } from '#lib/course/tags/resolver.ts';
import { errorText, failureOf } from '#lib/trace/failure.ts';
import { record, type Run } from './run.ts';

/** What a run prints. An error that ends it is the last line. */
export function printedBy(run: Run, lesson: Lesson): Promise<string[]> {
  return lesson.cached(['printed', run], async () => {
    const { recording } = await record(run, lesson);
    const { output, error, stopped } = recording;
    if (stopped) throw new Error(`This run does not end. ${failureOf(recording, 'author')}`);
    return error ? [...output, errorText(error)] : [...output];
  });
}
