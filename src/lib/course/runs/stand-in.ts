import { listingHtml } from '#lib/course/listing.ts';
import type { Lesson } from '#lib/course/tags/resolver.ts';
import { colouredLines } from '#lib/editor/colouring.ts';
import { highlight } from '#lib/editor/highlight.ts';
import { fileName } from '#lib/trace/program.ts';
import { record, type Run } from './run.ts';

/** A file of up to this many lines is printed whole. */
const WHOLE = 40;

/** What is printed in place of a debugger that has not loaded: the code at which it opens. */
export function standIn(run: Run, step: number, label: string, lesson: Lesson): Promise<string> {
  return lesson.cached(['stand-in', run, step, label], async () => {
    const { recording } = await record(run, lesson);
    const { file, line } = recording.siteAt(step);
    const { path, text } = recording.program.files[file];
    const lines = colouredLines(text.trimEnd(), highlight(text.trimEnd()));
    const [first, last] = lines.length <= WHOLE ? [1, lines.length] : paragraphAt(text, line);
    const caption = `Debugger: ${label} · ${fileName(path)}, lines ${first} to ${last}`;
    return listingHtml(lines.slice(first - 1, last), caption, 'book-stand-in');
  });
}

/** The lines around one, out to the nearest blank lines, but no more than `WHOLE`. */
function paragraphAt(text: string, line: number): [first: number, last: number] {
  const lines = text.split('\n');
  let [first, last] = [line, line];
  while (line - first < WHOLE / 2 && lines[first - 2]?.trim()) first--;
  while (last - line < WHOLE / 2 && lines[last]?.trim()) last++;
  return [first, last];
}
