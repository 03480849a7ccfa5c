import { expect, test } from 'vitest';
import { Draft } from '#lib/notebook/exercises/draft.svelte.ts';
import { Lines } from '#lib/notebook/exercises/lines.ts';
import { Puzzle } from '#lib/notebook/exercises/puzzle.ts';
import { readSaved } from '#lib/notebook/exercises/saved.ts';
import { progress } from '#lib/progress/store.svelte.ts';

const draftOf = (id, revision = 'a') => new Draft({ id, revision, starter: { text: 'start' } });
/** What the hand-in, the checklist and the labs see. */
const answerOf = ({ id }) => readSaved(progress.get('exercise', id));

test('an exercise that has changed keeps the old code, and must be passed again', () => {
  const old = draftOf('test/changed');
  old.save({ code: 'mine' });
  old.noteCheck(true);
  expect(old.saved.done).toBe(true);
  const changed = draftOf('test/changed', 'b');
  expect([changed.saved.code, changed.isOutdated]).toEqual(['mine', true]);
  changed.noteCheck(false);
  expect(changed.saved).toEqual({ code: 'mine', revision: 'b' });
});

test('a reset loses nothing, even if it is repeated or typed over', () => {
  const draft = draftOf('test/reset');
  draft.save({ code: 'first' });
  draft.replace('start');
  draft.replace('start');
  draft.save({ code: 'second' });
  draft.undo();
  expect(draft.saved).toMatchObject({ code: 'first', replaced: 'second' });
});

test('the tick says whether the code that is there now has passed', () => {
  const draft = draftOf('test/tick');
  const ticks = [
    () => draft.save({ code: 'right' }),
    () => draft.noteCheck(true),
    () => draft.save({ code: 'wrong' }),
    () => draft.noteCheck(false),
    () => draft.save({ code: 'right' }),
    () => draft.reset(),
    () => draft.undo(),
    () => draft.noteCheck(false),
    () => draft.noteCheck(true, 'what was there when Check was pressed'),
  ].map((act) => (act(), answerOf(draft)?.done ? '✓' : '-'));
  expect(ticks.join('')).toBe('-✓--✓-✓--');
});

test('a hint, a check of the starter and a reset leave no answer', () => {
  const draft = draftOf('test/hint');
  draft.save({ hints: 1 });
  draft.noteCheck(false);
  expect(answerOf(draft)).toBeNull();
  draft.save({ code: 'mine' });
  draft.reset();
  expect([answerOf(draft), draft.saved.hints]).toEqual([null, 1]);
});

test('what the first release saved after a reset has no tick, and its code comes back', () => {
  progress.set('exercise', 'test/old', { code: 'start', revision: 'a', done: true, replaced: 'x' });
  const draft = draftOf('test/old');
  expect([draft.saved.done, draft.saved.replaced]).toEqual([undefined, 'x']);
  draft.save({ code: 'y' });
  draft.undo();
  expect(draft.saved).toMatchObject({ code: 'x', replaced: 'y' });
});

test('a tick from the first release stands until the code changes', () => {
  progress.set('exercise', 'test/ticked', { code: 'mine', revision: 'a', done: true });
  const draft = draftOf('test/ticked');
  expect(draft.saved.done).toBe(true);
  draft.save({ code: 'other' });
  expect(answerOf(draft).done).toBeUndefined();
});

function linesOf(draft) {
  const [starter, solution] = ['start', 'a\nb\nc'].map((text) => ({ text, colouring: [] }));
  return new Lines(draft, new Puzzle(starter, solution));
}

function solve(draft) {
  const lines = Object.assign(linesOf(draft), { isOn: true });
  lines.move([0, 1, 2]);
  lines.noteCheck(true, lines.code);
  return lines;
}

test('reordered lines are the answer, earn the tick, and are there on the next visit', () => {
  const draft = draftOf('test/lines');
  const lines = solve(draft);
  expect(answerOf(draft)).toMatchObject({ code: 'a\nb\nc\n', done: true });
  expect(linesOf(draftOf('test/lines')).isOn).toBe(true);
  lines.move([1, 0, 2]);
  expect([answerOf(draft).code, answerOf(draft).done]).toEqual(['b\na\nc\n', undefined]);
  lines.isOn = false;
  expect(draft.saved.code).toBe('start');
  lines.isOn = true;
  expect(answerOf(draft).code).toBe('b\na\nc\n');
});

test('lines that pass replace written code, which is kept, unless it has passed too', () => {
  const [failing, passing] = [false, true].map((passed) => {
    const draft = draftOf(`test/written-${passed}`);
    draft.save({ code: 'mine' });
    draft.noteCheck(passed);
    solve(draft);
    return draft.saved;
  });
  expect(failing).toMatchObject({ code: 'a\nb\nc\n', done: true, replaced: 'mine' });
  expect(passing).toMatchObject({ code: 'mine', done: true });
});

test('a saved value of the wrong shape gives what can be read of it', () => {
  expect([null, 'code', { code: 1 }].map(readSaved)).toEqual([null, null, null]);
  expect(readSaved({ code: 'x', done: 'yes', hints: -1, order: ['a'] })).toEqual({
    code: 'x',
    revision: '',
  });
});
