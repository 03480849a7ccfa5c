import { writeEntry } from '#lib/progress/entry.ts';
import { Shelf } from '#lib/progress/shelf.ts';
import { holdingsOf } from '#lib/progress/work.ts';

/** The browser's storage, with a quota that a test can change. */
export function memoryStorage(initial = {}) {
  const items = new Map(Object.entries(initial));
  return {
    items,
    quota: Infinity,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      const size = [...new Map(items).set(key, text).values()].join('').length;
      if (size > this.quota) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

export const openTab = (storage = memoryStorage()) => new Shelf(storage, 'faceup:/:');
export const save = (tab, name, value, savedAt = 1) =>
  tab.put(name, writeEntry({ savedAt, value }));
export const current = (tab) => holdingsOf(tab).work.map(({ value }) => value);
export const earlier = (tab) => holdingsOf(tab).earlier.map(({ value }) => value);
