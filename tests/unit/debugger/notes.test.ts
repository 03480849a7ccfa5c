import { expect, test } from 'vitest';
import { notesAt } from '#lib/debugger/views/notes.ts';
import { record } from '../support/record.ts';

/** Each result that is shown in the run, as "running line: its own line: words". */
async function resultsIn(text) {
  const recording = await record(text);
  const lineOf = (offset) => text.slice(0, offset).split('\n').length;
  const starts = [...text.matchAll(/^/gm)].map(({ index }) => index);
  return Array.from({ length: recording.steps }, (_, step) =>
    recording.stack.frameAt(step),
  ).flatMap((frame) =>
    notesAt(recording, frame, frame.step, starts)
      .filter((note) => note.text.includes('returned'))
      .map((note) => `${frame.site.line}: ${lineOf(note.offset)}: ${note.text}`),
  );
}

test('at the start of a second call, the first one’s result stands beside the caller', async () => {
  const results = await resultsIn(`function points(rank: number) {
  return rank;
}
const total = points(10) + points(5);
console.log(total);`);
  expect(results).toEqual(['2: 4: points returned 10', '5: 4: points returned 5']);
});

test('a callback never shows the result of its previous call as its own', async () => {
  const results = await resultsIn('const all = [1, 2].map((n) => n * 2);\nconsole.log(all);');
  expect(results).toEqual(['2: 1: (anonymous) returned 4']);
});
