import { expect, test } from 'vitest';
import { codes } from '#lib/cards/notation.ts';
import { overDisk } from '#lib/course/exercises/compile.ts';
import { requestOf } from '#lib/debugger/exhibit.ts';
import { prepare } from '#lib/editor/prepare.ts';
import { setup as solitaire } from '#lib/games/solitaire/setup.ts';
import { setup } from '#lib/games/war/setup.ts';
import { openFailure } from '#lib/notebook/exercises/failure.ts';
import { moved, Puzzle } from '#lib/notebook/exercises/puzzle.ts';
import { openGame } from '#lib/notebook/exercises/substitute.ts';
import { checkoutSandbox } from '#lib/sandbox/disk.ts';
import { places } from '#lib/table/places.ts';
import { answers, open } from './support.ts';

const sandbox = await checkoutSandbox();
// As on the page, which has the course's library and nothing from any chapter.
const overLibrary = (files) => (path) => (path[0] === '#' ? overDisk(files)(path) : files[path]);
const preparer = { sandbox, prepare: async (entry, files) => prepare(entry, overLibrary(files)) };
const pilesAt = (recording, layout, step) =>
  places(recording, layout, step).piles.map((cards) => codes(cards).join(' '));

test('a failed test opens the shrunk run in the answer, with its cards on the table', async () => {
  const { folder, exercise, check } = await open('dealing/deal');
  const [code] = folder.versionsOf('the bound shrinks');
  const { failure } = (await check(code)).results[2];
  const { exhibit, step } = await openFailure(exercise, code, 2, failure, preparer);
  const recording = await sandbox.record(requestOf(exhibit, {}));
  const { file, line } = recording.siteAt(step);
  expect([recording.program.files[file].path, line]).toEqual([exercise.answerPath, 4]);
  expect(pilesAt(recording, exhibit.setup.table, step)).toEqual([failure.deal]);
  expect(recording.error.message).toContain(`got ${failure.actual.text}`);
});

test('a failed sequence of calls opens shrunk, with both piles on the table', async () => {
  const { folder, exercise, check } = await open('collections/linked-pile');
  const [code] = folder.versionsOf('stale tail');
  const { results } = await check(code);
  const index = results.findIndex(({ failure }) => failure?.given);
  const { failure } = results[index];
  expect(failure.given.split('\n')).toHaveLength(4);
  const { exhibit, step } = await openFailure(exercise, code, index, failure, preparer);
  const recording = await sandbox.record(requestOf(exhibit, {}));
  expect(recording.program.files[recording.siteAt(step).file].path).toBe(exercise.answerPath);
  expect(pilesAt(recording, exhibit.setup.table, recording.lastStep)).toEqual(['', '']);
  expect(recording.error.message).toContain(failure.message);
});

test('an array method that the task forbids is noticed in the debugger too', async () => {
  const { folder, exercise, check } = await open('collections/ring-buffer');
  const [code] = folder.versionsOf('unshifts');
  const index = exercise.tests.indexOf('No array is shifted, unshifted or spliced');
  const { failure } = (await check(code)).results[index];
  const { exhibit } = await openFailure(exercise, code, index, failure, preparer);
  const { error } = await sandbox.record(requestOf(exhibit, {}));
  expect(error.message).toContain('expected [], got ["unshift"]');
});

test.each([
  ['collections/linked-pile', 'copies an array'],
  ['dealing/deal', 'the turn outlives the call'],
])('in %s, an answer that fails as “%s” fails alike in the debugger', async (id, name) => {
  const { exercise, check } = await open(id);
  const { code } = answers.find((answer) => answer.exercise === id && answer.name === name);
  const { results } = await check(code);
  const index = results.findIndex(({ failure }) => failure);
  const { failure } = results[index];
  const { exhibit } = await openFailure(exercise, code, index, failure, preparer);
  expect((await sandbox.record(requestOf(exhibit, {}))).error.message).toContain(failure.message);
});

async function playWar(id, file) {
  const { folder, exercise } = await open(id);
  const { exhibit } = await openGame(exercise, folder.read(file), { setup }, preparer);
  return sandbox.record(requestOf(exhibit, { seed: '50256' }));
}

test('War is the same game on a pile that is kept in a Map', async () => {
  const [array, map] = [
    await playWar('pile/pile', 'solution.ts'),
    await playWar('pile/pile', 'other.ts'),
  ];
  expect([map.error, map.output]).toEqual([null, array.output]);
  const end = pilesAt(map, setup.table, map.lastStep);
  expect(end).toEqual(pilesAt(array, setup.table, array.lastStep));
  expect(end.filter(Boolean).join(' ').split(' ')).toHaveLength(52);
});

test('War is dealt by the shuffle of the learner', async () => {
  const fair = await playWar('shuffling/fair-shuffle', 'solution.ts');
  const idle = await playWar('shuffling/fair-shuffle', 'starter.ts');
  expect([fair.error, idle.error]).toEqual([null, null]);
  expect(idle.output).not.toEqual(fair.output);
});

test('solitaire opens ready for a move, and obeys the column of the learner', async () => {
  const { exercise, folder } = await open('inheritance/tableau');
  const [code] = folder.versionsOf('suit for colour');
  const { exhibit, step } = await openGame(exercise, code, { setup: solitaire }, preparer);
  const { output, lastStep } = await sandbox.record(
    requestOf(exhibit, { moves: '10:6 flip:10 6:10' }),
  );
  expect(step).toBeGreaterThanOrEqual(lastStep);
  expect(output.at(-1)).toBe('Moved 5♥ 4♣ from Column 1 to Column 5.');
});

test('a chapter’s own files reach the page, for a failed test and for play', async () => {
  const { folder, exercise, check } = await open('dealing/sort-hand');
  const starter = folder.read('starter.ts');
  const { failure } = (await check(starter)).results[0];
  const failed = await openFailure(exercise, starter, 0, failure, preparer);
  expect(failed.exhibit.program.modules.map(({ path }) => path)).toContain(
    `${folder.chapter.folder}/deck.ts`,
  );
  const { exhibit } = await openGame(exercise, folder.read('solution.ts'), {}, preparer);
  const { output } = await sandbox.record(requestOf(exhibit, {}));
  expect(output).toEqual(
    Array(4).fill(expect.stringMatching(/^(\w+♣ )*(\w+♦ )*(\w+♥ )*(\w+♠ ?)*$/)),
  );
});

test('jumbled lines fail, and any order that works passes', async () => {
  const { exercise, check } = await open('dealing/deal');
  const puzzle = new Puzzle(exercise.starter, exercise.solution);
  const right = [0, 1, 2, 3, 4, 5, 6];
  expect(puzzle.code(right)).toBe(exercise.solution.text);
  expect(puzzle.orderFrom([0, 0, 9])).toEqual(puzzle.orderFrom());
  expect([moved([2, 0, 1], 0, -1), moved([2, 0, 1], 1, 1)]).toEqual([
    [0, 2, 1],
    [2, 0, 1],
  ]);
  expect((await check(puzzle.code(puzzle.orderFrom()))).passed).toBe(false);
  expect((await check(puzzle.code([0, 1, 6, 3, 4, 5, 2]))).passed).toBe(true);
});
