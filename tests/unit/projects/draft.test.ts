import { expect, test } from 'vitest';
import { ProjectDraft } from '#lib/notebook/projects/draft.ts';
import { progress } from '#lib/progress/store.svelte.ts';

const draftOf = (id, revision = 'a') =>
  new ProjectDraft({
    id,
    revision,
    titles: ['One', null],
    milestones: [{}, {}],
    questions: ['Why?'],
  });
const isDone = ({ id }) => progress.get('project', id).done === true;

test('a project is ticked while its present files have passed and its questions are answered', () => {
  const draft = draftOf('test/tick');
  draft.edit({ 'main.ts': 'mine' });
  draft.noteCheck(2, draft.files);
  expect(isDone(draft)).toBe(false);
  draft.answer('Why?', 'Because.');
  expect(isDone(draft)).toBe(true);
  draft.edit({ 'main.ts': 'broken' });
  expect([isDone(draft), draft.isChecked]).toEqual([false, false]);
  draft.edit({ 'main.ts': 'mine' });
  expect([isDone(draft), draftOf('test/tick', 'b').isChecked]).toEqual([true, false]);
});

test('a reset keeps the writing and the change, and can be undone', () => {
  const draft = draftOf('test/reset');
  draft.answer('Why?', 'Because.');
  draft.edit({ 'main.ts': 'mine', 'card.ts': 'card' });
  draft.openChange();
  draft.reset();
  expect(Object.keys(draft.files)).toEqual(['main.ts']);
  expect([draft.answerTo('Why?'), draft.opened]).toEqual(['Because.', 2]);
  draft.save({ at: 0 });
  draft.undo();
  expect(draft.files).toEqual({ 'main.ts': 'mine', 'card.ts': 'card' });
});
