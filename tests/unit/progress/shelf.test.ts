import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shelf } from '#lib/progress/shelf.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import { discard, holdingsOf } from '#lib/progress/work.ts';
import { current, earlier, memoryStorage, openTab, save } from './storage.ts';

const KEY = 'faceup:/:exercise:a/b';

test('outside a browser the store works in memory', () => {
  progress.set('cell', 'a/b', { code: '1' });
  expect(progress.get('cell', 'a/b')).toEqual({ code: '1' });
  progress.remove('cell', 'a/b');
  expect(progress.get('cell', 'a/b')).toBeUndefined();
});

test('an entry of version 1 still opens', () => {
  const text = readFileSync('tests/fixtures/formats/entry-1.json', 'utf8');
  expect(current(openTab(memoryStorage({ [KEY]: text })))).toEqual([
    { code: '// Søren 王', done: true },
  ]);
});

test('work is stored at once, and one tab alone keeps no earlier versions', () => {
  const storage = memoryStorage();
  save(openTab(storage), 'exercise:a/b', 'one');
  const reloaded = openTab(storage);
  save(reloaded, 'exercise:a/b', 'two');
  save(reloaded, 'exercise:a/b', 'three');
  expect([...storage.items]).toEqual([[KEY, '{"version":1,"savedAt":1,"value":"three"}']]);
});

test('however two tabs interleave, what one typed is kept unless the other saw it and typed on', () => {
  const action = fc.record({ tab: fc.nat(1), types: fc.boolean() });
  const property = fc.property(fc.array(action, { maxLength: 20 }), (actions) => {
    const storage = memoryStorage();
    const tabs = [openTab(storage), openTab(storage)];
    const last = {};
    actions.forEach(({ tab, types }, time) => {
      if (!types) return tabs[tab].refresh(KEY);
      if (current(tabs[tab])[0] === last[1 - tab]) delete last[1 - tab];
      save(tabs[tab], 'exercise:a/b', (last[tab] = `text ${time}`));
    });
    const later = openTab(storage);
    expect([...current(later), ...earlier(later)]).toEqual(
      expect.arrayContaining(Object.values(last)),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('two tabs that take turns keep no earlier versions, and warn of nothing', () => {
  const storage = memoryStorage();
  const tabs = [openTab(storage), openTab(storage)];
  for (const [time, turn] of [0, 1, 0, 0, 1, 1, 0].entries()) {
    const replaced = storage.getItem(KEY);
    save(tabs[turn], 'exercise:a/b', `text ${time}`);
    tabs[1 - turn].refresh(KEY, replaced);
  }
  for (const tab of tabs) {
    expect([current(tab), earlier(tab), [...tab.troubles]]).toEqual([['text 6'], [], []]);
  }
});

test('a tab that writes over a text it has not shown keeps that text, and says so', () => {
  const storage = memoryStorage();
  const [one, other] = [openTab(storage), openTab(storage)];
  save(one, 'exercise:a/b', 'one');
  save(other, 'exercise:a/b', 'other');
  expect([earlier(other), [...other.troubles]]).toEqual([['one'], ['two-tabs']]);
});

test('a tab keeps its text when another overwrites it unawares', () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  save(tab, 'exercise:a/b', 'mine');
  storage.setItem(KEY, '{"version":1,"savedAt":1,"value":"theirs"}');
  tab.refresh(KEY);
  expect([current(tab), earlier(openTab(storage))]).toEqual([['theirs'], ['mine']]);
});

test('full storage keeps the old text, works in memory, and catches up when there is room', () => {
  const storage = memoryStorage();
  const tab = openTab(storage);
  save(tab, 'exercise:a/b', 'short');
  storage.quota = 50;
  save(tab, 'exercise:a/b', 'a good deal longer than fits');
  tab.refresh();
  expect([...tab.troubles]).toEqual(['full']);
  expect(current(tab)).toEqual(['a good deal longer than fits']);
  expect(current(openTab(storage))).toEqual(['short']);
  storage.quota = Infinity;
  save(tab, 'setting:theme', 'dark');
  expect([...tab.troubles]).toEqual([]);
  expect(current(openTab(storage))).toEqual(['a good deal longer than fits', 'dark']);
});

test('what is stored stays until the version that was set aside is stored too, or discarded', () => {
  const storage = Object.assign(memoryStorage(), { quota: 60 });
  const tab = openTab(storage);
  save(tab, 'exercise:a/b', 'stored');
  save(tab, 'exercise:a/b', 'stored, and then more than there is room for');
  tab.setAside('exercise:a/b', tab.slots.get('exercise:a/b').text);
  save(tab, 'exercise:a/b', '');
  expect(current(openTab(storage))).toEqual(['stored']);
  discard(tab, holdingsOf(tab).earlier[0]);
  expect([current(openTab(storage)), [...tab.troubles]]).toEqual([[''], []]);
});

test('blocked storage is mentioned once, and only when there is work to lose', () => {
  const tab = new Shelf(null, '');
  save(tab, 'reading:war', 1);
  expect([...tab.troubles]).toEqual([]);
  save(tab, 'cell:a/b', 1);
  expect([...tab.troubles]).toEqual(['blocked']);
  tab.troubles.clear();
  save(tab, 'cell:a/b', 2);
  expect([[...tab.troubles], current(tab)]).toEqual([[], [1, 2]]);
});

test.each(['{"version":1,"sav', '', 'null', '{"version":1,"savedAt":1e99,"value":1}'])(
  'the corrupt entry %j is set aside word for word',
  (text) => {
    const storage = memoryStorage({ [KEY]: text });
    const tab = openTab(storage);
    expect([...tab.troubles]).toEqual(['corrupt']);
    save(tab, 'exercise:a/b', 'new');
    expect(holdingsOf(openTab(storage))).toMatchObject({
      work: [{ value: 'new' }],
      unreadable: [{ name: 'exercise:a/b', text }],
    });
  },
);

test('a corrupt entry stays put when there is no room to set it aside', () => {
  const storage = Object.assign(memoryStorage({ [KEY]: 'broken' }), { quota: 6 });
  save(openTab(storage), 'exercise:a/b', 'new');
  expect([...storage.items]).toEqual([[KEY, 'broken']]);
});

test('a newer entry is neither overwritten nor removed', () => {
  const storage = memoryStorage({ [KEY]: '{"version":2}' });
  const tab = openTab(storage);
  tab.put('exercise:a/b', undefined);
  save(tab, 'exercise:a/b', 'new');
  expect([[...tab.troubles], current(tab)]).toEqual([['newer'], ['new']]);
  expect([...storage.items]).toEqual([[KEY, '{"version":2}']]);
});

test('two copies of the course on one origin neither see nor erase each other', () => {
  const storage = memoryStorage({ other: 'site' });
  save(new Shelf(storage, 'faceup:/spring/:'), 'cell:a/b', 'spring');
  const tab = openTab(storage);
  save(tab, 'cell:a/b', 'root');
  expect(current(tab)).toEqual(['root']);
  tab.erase();
  expect([...storage.items.keys()]).toEqual(['other', 'faceup:/spring/:cell:a/b']);
});
