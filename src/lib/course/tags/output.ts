import { listingHtml } from '#lib/course/listing.ts';
import { printedBy } from '#lib/course/runs/printed.ts';
import { RUN_ATTRIBUTES, runOf } from '#lib/course/runs/run.ts';
import { colouredLines } from '#lib/editor/colouring.ts';
import type { Resolver } from './resolver.ts';

export const Output: Resolver = {
  required: ['program'],
  optional: ['from', 'lines', 'title', ...RUN_ATTRIBUTES],
  async resolve(tag, lesson) {
    const { from = '', lines, title = 'Output' } = tag.attributes;
    if (lines !== undefined && !/^-?[1-9]\d*$/.test(lines)) {
      throw new Error(`lines takes a count, such as 5, or -5 for the last five; not "${lines}".`);
    }
    const printed = await printedBy(runOf(tag, lesson), lesson);
    if (printed.length === 0) throw new Error('This run prints nothing. Remove the tag.');
    const first = printed.findIndex((line) => line.includes(from));
    if (first < 0) throw new Error(`No line of the output holds "${from}". Change from="…".`);
    const count = Number(lines ?? Infinity);
    const start = count < 0 ? Math.max(first, printed.length + count) : first;
    const end = start + Math.abs(count);
    const shown = printed.slice(start, end);
    const text = [start > 0 ? '…' : [], shown, end < printed.length ? '…' : []].flat().join('\n');
    return listingHtml(colouredLines(text, []), title, 'output');
  },
};
