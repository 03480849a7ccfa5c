import { escapeHtml } from '#lib/course/html.ts';
import { listingHtml } from '#lib/course/listing.ts';
import type { Lesson } from '#lib/course/tags/resolver.ts';
import { colouredLines } from '#lib/editor/colouring.ts';
import { highlight } from '#lib/editor/highlight.ts';
import { fileName } from '#lib/trace/program.ts';
import { record, type Run } from './run.ts';

/** A file of up to this many lines is printed whole. */
const WHOLE = 30;
/** Of a longer one, this many lines on either side of the running one. */
const AROUND = 6;

interface FirstSight {
  readonly label: string;
  readonly step: number;
  readonly panes?: readonly string[];
}

/** What is printed in place of a debugger that has not loaded: the code at which it opens. */
export async function standIn(run: Run, opening: FirstSight, lesson: Lesson): Promise<string> {
  const { label, step, panes } = opening;
  if (panes && !panes.includes('source')) {
    const note = `Debugger: ${escapeHtml(label)}. The chapter’s Print button puts it on paper.`;
    return `<figure class="book-listing book-stand-in"><figcaption>${note}</figcaption></figure>`;
  }
  return lesson.cached(['stand-in', run, step, label], async () => {
    const { recording } = await record(run, lesson);
    const { file, line } = recording.siteAt(step);
    const { path, text } = recording.program.files[file];
    const lines = colouredLines(text.trimEnd(), highlight(text.trimEnd()));
    const reach = lines.length <= WHOLE ? WHOLE : AROUND;
    const [first, last] = [Math.max(line - reach, 1), Math.min(line + reach, lines.length)];
    const caption = `Debugger: ${label} · ${fileName(path)}, lines ${first} to ${last}`;
    return listingHtml(lines.slice(first - 1, last), caption, 'book-stand-in');
  });
}
