import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Draft as ProgramDraft } from '#lib/debugger/editing/draft.ts';
import { CellDraft } from '#lib/notebook/cells/draft.ts';
import { Draft as ExerciseDraft } from '#lib/notebook/exercises/draft.svelte.ts';
import { shelf } from '#lib/progress/store.svelte.ts';
import { memoryStorage } from './storage.ts';

// Outside a browser the store has no storage, so it is lent one.
Object.assign(shelf, { storage: memoryStorage() });

const program = (keeps) => ({
  open: () => new ProgramDraft('a', { 'main.ts': 'start' }, keeps),
  type: (draft, code) => draft.edit({ 'main.ts': code }),
  read: (draft) => draft.files['main.ts'],
});

const KINDS = Object.entries({
  'an exercise': {
    open: () => new ExerciseDraft({ id: 'a/b', revision: 'a', starter: { text: 'start' } }),
    type: (draft, code) => draft.save({ code }),
    read: (draft) => draft.saved.code,
  },
  'a cell': {
    open: () => new CellDraft({ id: 'a/b', code: 'start' }),
    type: (draft, code) => draft.edit(code),
    read: (draft) => draft.code,
  },
  'a debugger': program('changes'),
  'the playground': program('everything'),
});

/** Forgets all that is only in memory. */
function reload() {
  shelf.slots.clear();
  shelf.refresh();
}

test.each(KINDS)('in %s, only typing ever takes code away', (_, { open, type, read }) => {
  const action = fc.tuple(fc.constantFrom('type', 'reset', 'undo', 'restore'), fc.nat(3));
  const property = fc.property(fc.array(action, { maxLength: 14 }), (actions) => {
    shelf.erase();
    const owed = new Set();
    for (const [name, n] of actions) {
      const draft = open();
      if (name === 'type') {
        owed.delete(read(draft));
        type(draft, `text ${n}`);
        owed.add(`text ${n}`);
      } else if (name !== 'restore') draft[name]();
      else if (draft.earlier[n]) draft.bringBack(draft.earlier[n]);
      reload();
      const texts = [read(draft), ...draft.earlier.map(({ own }) => draft.textOf(own))];
      for (const text of owed) expect(texts.join()).toContain(text);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each(KINDS)('in %s, code outlives a reset, a space and a reset', (_, { open, type, read }) => {
  shelf.erase();
  const draft = open();
  for (const text of ['mine', 'start ']) {
    type(draft, text);
    draft.reset();
  }
  reload();
  expect(read(draft)).toBe('start');
  draft.bringBack(draft.earlier.find(({ own }) => draft.textOf(own).includes('mine')));
  expect(read(draft)).toBe('mine');
});
