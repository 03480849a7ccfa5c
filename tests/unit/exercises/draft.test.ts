import { expect, test } from 'vitest';
import { Draft } from '#lib/notebook/exercises/draft.svelte.ts';
import { readSaved } from '#lib/notebook/exercises/saved.ts';

const draftOf = (id, revision = 'a') => new Draft({ id, revision, starter: { text: 'start' } });

test('an exercise that has changed keeps the old code, and must be passed again', () => {
  const old = draftOf('test/changed');
  old.save({ code: 'mine' });
  old.noteCheck(true);
  old.noteCheck(false);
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

test('a saved value of the wrong shape gives what can be read of it', () => {
  expect([null, 'code', { code: 1 }].map(readSaved)).toEqual([null, null, null]);
  expect(readSaved({ code: 'x', done: 'yes', hints: -1, order: ['a'] })).toEqual({
    code: 'x',
    revision: '',
  });
});
