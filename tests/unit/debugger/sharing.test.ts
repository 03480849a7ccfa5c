import { expect, test } from 'vitest';
import { setupFileOf } from '#lib/course/exhibits.ts';
import { CONTENT } from '#lib/course/config.ts';
import { chapterFolders } from '#lib/course/folders.ts';
import { readManuscript } from '#lib/course/lesson/read.ts';
import { compileWith } from '#lib/course/runs/evaluate.ts';
import { record, runOf } from '#lib/course/runs/run.ts';
import { listOf } from '#lib/course/tags/resolver.ts';
import { queryOf, readAddress } from '#lib/debugger/address.ts';
import { editedExhibit } from '#lib/debugger/editing/edited-exhibit.ts';
import { readLink } from '#lib/debugger/editing/code-link.ts';
import { requestOf } from '#lib/debugger/exhibit.ts';
import { fragmentOf } from '#lib/debugger/sharing.ts';
import { stepsNeededFor } from '#lib/debugger/state/run.ts';
import { namesOfCut, shownStates } from '#lib/diagrams/statechart/cut.ts';
import { graphOf } from '#lib/diagrams/statechart/graph.ts';
import { PANES } from '#lib/diagrams/statechart/layout.ts';
import { diskPath } from '#lib/sandbox/disk.ts';
import { requestFor } from '../support/record.ts';

const read = async (place) => ({ ...place, ...(await readManuscript(place.folder)) });
const FIGURES = (await Promise.all(chapterFolders(CONTENT).map(read))).flatMap((lesson) =>
  lesson.tags
    .filter(({ name }) => name === 'Debugger')
    .map((tag) => ({ place: `${lesson.slug}:${tag.line}`, tag, lesson, ...runOf(tag, lesson) })),
);

const exhibits = new Map();

async function exhibitOf(entry) {
  if (!exhibits.has(entry)) {
    const file = setupFileOf(diskPath(entry));
    const { setup } = file ? await import(/* @vite-ignore */ file) : {};
    exhibits.set(entry, { program: compileWith(entry), setup });
  }
  return exhibits.get(entry);
}

test.each(FIGURES)('the link to the figure at $place opens that figure', async (figure) => {
  const { attributes } = figure.tag;
  const exhibit = await exhibitOf(figure.entry);
  const named = (words) => (words ? listOf(words) : undefined);
  const view = {
    step: 12,
    panes: named(attributes.panes),
    focus: named(attributes.focus),
    parts: 'parts' in attributes || undefined,
  };
  const query = queryOf({ exhibit, values: figure.values, ...view });
  const { values, ...opened } = readAddress(new URLSearchParams(query), exhibit);
  expect(opened).toEqual({ ...view, problems: [] });
  // A run is a function of its request.
  expect(requestOf(exhibit, values)).toEqual(requestOf(exhibit, figure.values));
});

test.each(FIGURES.filter(({ tag }) => tag.attributes.states))(
  'the link to the figure at $place cuts the chart as it does',
  async ({ tag, lesson, entry, values }) => {
    const { chart } = (await record({ entry, values }, lesson)).recording.machine;
    const exhibit = { ...(await exhibitOf(entry)), drawnChart: { chart } };
    const names = listOf(tag.attributes.states);
    const { nodes } = graphOf(chart, shownStates(chart, names), PANES.wide);
    const query = queryOf({ exhibit, values, states: namesOfCut([{ states: nodes }]) });
    const { states, problems } = readAddress(new URLSearchParams(`${query},nowhere`), exhibit);
    expect(shownStates(chart, states)).toEqual(shownStates(chart, names));
    expect(problems).toEqual([expect.stringMatching(/nowhere.* is no state/)]);
  },
);

test('a link holds the edits that ran, and no other file', async () => {
  const files = { 'main.ts': "import './pile.ts';", 'pile.ts': 'console.log(1);' };
  const edits = { 'pile.ts': 'console.log(2);' };
  const original = requestFor(files);
  const edited = editedExhibit(original, requestFor({ ...files, ...edits }));
  expect(await readLink(await fragmentOf(edited))).toEqual(edits);
  expect(await fragmentOf(original)).toBe('');
});

test('a link to a step of a longer recording records that far', () => {
  expect([999_999, 1_000_000, Infinity, 'end'].map(stepsNeededFor)).toEqual([1e6, 1e7, 1e6, 1e6]);
});
