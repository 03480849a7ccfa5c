import { expect, test } from 'vitest';
import { Draft } from '#lib/debugger/editing/draft.ts';
import { hasDraft } from '#lib/debugger/editing/drafts.ts';
import { progress } from '#lib/progress/store.svelte.ts';

const ORIGINAL = { 'main.ts': 'one', 'pile.ts': 'two' };
const EDITED = { ...ORIGINAL, 'pile.ts': 'mine' };

function editedDraft(id) {
  const draft = new Draft(id, ORIGINAL, 'changes');
  draft.edit(EDITED);
  return draft;
}

test('editing back to the original leaves no draft', () => {
  const draft = editedDraft('back');
  expect(hasDraft('back')).toBe(true);
  draft.edit(ORIGINAL);
  expect(progress.get('edit', 'back')).toBeUndefined();
});

test('a reset can be undone on a later visit, however often it was pressed', () => {
  const draft = editedDraft('reset');
  draft.reset();
  draft.reset();
  expect([draft.files, hasDraft('reset')]).toEqual([ORIGINAL, false]);
  const later = new Draft('reset', ORIGINAL, 'changes');
  later.undo();
  expect([later.files, later.undoable]).toEqual([EDITED, undefined]);
});

test('a reset that the first release saved can be undone, and outlives an edit', () => {
  const undo = { files: { 'pile.ts': 'mine' }, bases: {}, action: 'reset' };
  const [undone, edited] = ['undone', 'edited'].map((id) => {
    progress.set('edit', id, { version: 1, files: {}, bases: {}, undo });
    return new Draft(id, ORIGINAL, 'changes');
  });
  expect(undone.undoable).toBe('reset');
  undone.undo();
  expect([undone.files, undone.earlier]).toEqual([EDITED, []]);
  edited.edit({ ...ORIGINAL, 'main.ts': 'more' });
  expect(edited.earlier.map(({ own }) => own.files)).toEqual([undo.files]);
});

test('files opened over the original can be undone, and are then kept', () => {
  const draft = new Draft('opened', ORIGINAL, 'everything');
  draft.replace({ 'other.ts': 'x' }, 'open');
  expect(draft.undoable).toBe('open');
  draft.undo();
  expect([draft.files, draft.earlier[0].own.files]).toEqual([ORIGINAL, { 'other.ts': 'x' }]);
});

test('when the course changes, edited files are kept and the rest are new', () => {
  expect(editedDraft('old').outdatedPaths).toEqual([]);
  const later = new Draft('old', { 'main.ts': 'new one', 'pile.ts': 'new two' }, 'changes');
  expect(later.files).toEqual({ 'main.ts': 'new one', 'pile.ts': 'mine' });
  expect(later.outdatedPaths).toEqual(['pile.ts']);
});

test('in the playground, a removed file stays removed', () => {
  const draft = new Draft('whole', ORIGINAL, 'everything');
  draft.replace({ 'main.ts': 'one' }, 'remove');
  expect([draft.files, draft.isEdited]).toEqual([{ 'main.ts': 'one' }, true]);
});

test.each([{ version: 2, text: 'mine' }, { version: 1, files: { 'main.ts': 7 } }, 'mine'])(
  'the unreadable draft %j is set aside, not overwritten',
  (saved) => {
    progress.set('edit', 'odd', saved);
    const draft = new Draft('odd', ORIGINAL, 'changes');
    expect([draft.files, draft.isUnreadable]).toEqual([ORIGINAL, true]);
    draft.edit(EDITED);
    expect([draft.files, progress.get('edit', 'odd#unread')]).toEqual([EDITED, saved]);
  },
);
