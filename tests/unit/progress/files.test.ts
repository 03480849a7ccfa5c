import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WORK_KINDS } from '#lib/progress/entry.ts';
import {
  EncodingError,
  FileError,
  LARGEST_FILE,
  LARGEST_PROGRESS_FILE,
} from '#lib/progress/envelope.ts';
import { readHandIn, tidyName, writeHandIn } from '#lib/progress/hand-in.ts';
import { effectOf, merge } from '#lib/progress/merge.ts';
import { readProgressFile, writeProgressFile } from '#lib/progress/progress-file.ts';
import { holdingsOf, restore } from '#lib/progress/work.ts';
import { current, earlier, memoryStorage, openTab, save } from './storage.ts';

const fixture = (name) => readFileSync(`tests/fixtures/formats/${name}-1.json`);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });

const text = fc.string({ unit: 'binary' });
const savedAt = fc.integer({ min: 0, max: 4e12 });
const value = fc.jsonValue({ maxDepth: 2 }).map((json) => JSON.parse(JSON.stringify(json)));
const work = fc.record({ kind: fc.constantFrom(...WORK_KINDS), id: text, savedAt, value });
const resaved = fc.constantFrom(
  (file) => Buffer.from(file),
  (file) => Buffer.from(`\uFEFF${file.replaceAll('\n', '\r\n')}`),
  (file) => Buffer.from(`\uFEFF${file}`, 'utf16le'),
  (file) => Buffer.from(`\uFEFF${file.trim()}`, 'utf16le').swap16(),
);

test('a progress file reads back as it was written, however it is saved again', () => {
  const unreadable = fc.array(fc.record({ name: text, text }));
  const holdings = fc.record({ work: fc.array(work), earlier: fc.array(work), unreadable });
  check(holdings, resaved, (written, resave) => {
    expect(readProgressFile(resave(writeProgressFile(written)))).toEqual(written);
  });
});

test('a hand-in reads back as it was written, however it is saved again', () => {
  const name = text.map(tidyName).filter(Boolean);
  const answers = fc.uniqueArray(fc.record({ exercise: text, revision: text, code: text }), {
    selector: ({ exercise }) => exercise,
  });
  check(fc.record({ name, studentId: name, savedAt, answers }), resaved, (written, resave) => {
    expect(readHandIn(resave(writeHandIn(written)))).toEqual(written);
  });
});

test.each([
  ['windows-1252', (file) => Buffer.from(file, 'latin1')],
  ['utf-16le', (file) => Buffer.from(file, 'utf16le')],
  ['utf-16be', (file) => Buffer.from(file, 'utf16le').swap16()],
])('a progress file in %s is never read garbled, and whole once that is named', (name, resave) => {
  const work = [{ kind: 'cell', id: 'a/b', savedAt: 0, value: 'Søren' }];
  const written = { work, earlier: [], unreadable: [] };
  const bytes = resave(writeProgressFile(written));
  expect(() => readProgressFile(bytes)).toThrow(EncodingError);
  expect(readProgressFile(bytes, name)).toEqual(written);
});

test('a progress file of version 1 still opens', () => {
  expect(readProgressFile(fixture('progress'))).toMatchObject({
    work: [{ id: 'sample/answer', savedAt: Date.UTC(2030, 0, 31, 9), value: { done: true } }],
    earlier: [{ kind: 'exercise', value: { code: 'export const answer = 41;\n' } }],
    unreadable: [{ name: 'cell:sample/first' }],
  });
});

test('a hand-in of version 1 still opens, and a score written into it is dropped', () => {
  const scored = `${fixture('hand-in')}`.replaceAll(/"(name|code)"/g, '"score": 9, $&');
  expect(readHandIn(Buffer.from(scored))).toEqual({
    name: 'Sample Søren 王',
    studentId: 's0001',
    savedAt: Date.UTC(2030, 0, 31, 9),
    answers: [
      {
        exercise: 'sample/answer',
        revision: '1a2b3c',
        code: '// Søren 王\nexport const answer = 42;\n',
      },
    ],
  });
});

test('a hand-in of version 2 still opens, and only one with a project is written as that', () => {
  const file = readFileSync('tests/fixtures/formats/hand-in-2.json');
  const handIn = readHandIn(file);
  expect(JSON.parse(writeHandIn(handIn))).toEqual(JSON.parse(`${file}`));
  expect(JSON.parse(writeHandIn({ ...handIn, projects: [] })).version).toBe(1);
});

test.each(['2030-01-31 09:00:00Z', '2030-01-31T10:00:00+0100'])('the date %s is read', (date) => {
  const file = `${fixture('hand-in')}`.replace('2030-01-31T09:00:00.000Z', date);
  expect(readHandIn(Buffer.from(file)).savedAt).toBe(Date.UTC(2030, 0, 31, 9));
});

test.each([
  ['hand-in', { name: ' ' }, '"name" is blank'],
  ['hand-in', { studentId: 7 }, '"studentId" is not text'],
  ['hand-in', { answers: undefined }, '"answers" is missing'],
  ['hand-in', { answers: [null] }, '"answers" is not a list of objects'],
  ['hand-in', { answers: Array(2).fill({ exercise: 'a', revision: '', code: '' }) }, '"a" twice'],
  ['progress', { work: [{ kind: 'essay' }] }, '"kind" is "essay", which is not a kind of work'],
  [
    'progress',
    { earlier: [{ kind: 'cell', id: 'a', savedAt: new Date(0) }] },
    'in item 1 of "earlier", "value" is missing',
  ],
])('a %s file with %j is refused with its cause', (name, change, cause) => {
  const file = Buffer.from(JSON.stringify({ ...JSON.parse(`${fixture(name)}`), ...change }));
  expect(() => (name === 'progress' ? readProgressFile : readHandIn)(file)).toThrow(cause);
});

test('a progress file may be far larger than storage, and a hand-in may not', () => {
  const work = [{ kind: 'cell', id: 'a', savedAt: 1, value: '王'.repeat(LARGEST_FILE) }];
  const file = writeProgressFile({ work, earlier: [], unreadable: [] });
  expect(readProgressFile(Buffer.from(file)).work).toEqual(work);
  expect(() => readProgressFile(new Uint8Array(LARGEST_PROGRESS_FILE + 1))).toThrow(/of 256 MB/);
  expect(() => readHandIn(new Uint8Array(LARGEST_FILE + 1))).toThrow(
    expect.objectContaining({
      fault: 'oversized',
      message: 'The file is 5.1 MB, over the limit of 5 MB.',
    }),
  );
});

describe.each([
  ['progress', readProgressFile, 'hand-in'],
  ['hand-in', readHandIn, 'progress'],
])('a bad %s file', (name, read, other) => {
  const good = `${fixture(name)}`;

  function expectReadOrExplained(bytes) {
    try {
      read(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(FileError);
    }
  }

  test.each([
    ['empty', ' \r\n', /empty/],
    ['corrupt', good.slice(0, 100), /cut short/],
    ['corrupt', good.replace('2030-01-31T09:00:00.000Z', '01/02/2030'), /"savedAt" is not a date/],
    ['newer', good.replace('"version": 1', '"version": 3'), /version 3/],
    ['mistaken', fixture(other), /, not a/],
    ['foreign', '{"format": {"toString": 1}}', /from Faceup/],
    ['foreign', '%PDF-1.7\0\0', /from Faceup/],
  ])('is called %s (%#)', (fault, content, message) => {
    expect(() => read(Buffer.from(content))).toThrow(
      expect.objectContaining({ fault, message: expect.stringMatching(message) }),
    );
  });

  test('is read or explained, whichever bytes are lost or put in', () => {
    const at = fc.nat(good.length);
    check(at, at, fc.uint8Array({ maxLength: 8 }), resaved, (from, to, noise, resave) => {
      const bytes = resave(good);
      expectReadOrExplained(Buffer.concat([bytes.subarray(0, from), noise, bytes.subarray(to)]));
    });
  });

  test('is read or explained, whichever field is changed to whatever', () => {
    const keys = [...good.matchAll(/"(\w+)": /g)].map(([, key]) => key);
    check(fc.constantFrom(...keys), fc.option(value, { nil: undefined }), (key, changed) => {
      const file = JSON.stringify(JSON.parse(good), (each, old) => (each === key ? changed : old));
      expectReadOrExplained(Buffer.from(file));
    });
  });
});

describe('importing', () => {
  const piece = (value, savedAt) => ({ kind: 'exercise', id: 'a/b', savedAt, value });

  test('prefers what is done, then what is newer', () => {
    const tab = openTab();
    expect(effectOf(tab, piece('x', 1))).toBe('added');
    save(tab, 'exercise:a/b', 'x', 5);
    const incoming = [piece('x', 9), piece('y', 9), piece('y', 1), piece({ done: true }, 1)];
    expect(incoming.map((each) => effectOf(tab, each))).toEqual([
      'same',
      'replaced',
      'outdone',
      'replaced',
    ]);
  });

  test.each([
    ['exercise', { hints: 1 }, { code: 'mine' }],
    ['cell', { done: true }, { code: 'mine', done: false }],
    ['edit', { files: {} }, { files: { 'main.ts': 'mine' } }],
  ])('prefers code to a later %s that has none, on either side', (kind, untouched, written) => {
    const pieces = [untouched, written].map((value, n) => ({ ...piece(value, 9 - n), kind }));
    for (const work of [pieces, pieces.toReversed()]) {
      const tab = openTab();
      merge(tab, { work, earlier: [], unreadable: [] });
      expect(current(tab)).toEqual([written]);
    }
  });

  test('loses no version from either side, and a second time changes nothing', () => {
    const pieces = fc.array(
      fc.record({ kind: fc.constant('cell'), id: fc.constantFrom('a', 'b'), savedAt, value }),
    );
    const unique = pieces.map((all) => [...new Map(all.map((each) => [each.id, each])).values()]);
    check(unique, unique, pieces, (here, work, old) => {
      const tab = openTab();
      for (const each of here) save(tab, `cell:${each.id}`, each.value, each.savedAt);
      merge(tab, { work, earlier: old, unreadable: [] });
      const held = [...current(tab), ...earlier(tab)].map((each) => JSON.stringify(each));
      for (const each of [...here, ...work, ...old])
        expect(held).toContain(JSON.stringify(each.value));
      const once = holdingsOf(tab);
      merge(tab, { work, earlier: old, unreadable: [] });
      expect(holdingsOf(tab)).toEqual(once);
    });
  });

  test('sees no change in a value whose keys are in another order', () => {
    const tab = openTab();
    save(tab, 'exercise:a/b', { code: 'x', done: true });
    expect(effectOf(tab, piece({ done: true, code: 'x' }, 9))).toBe('same');
  });

  test('replaces nothing in a storage too full to keep the old version', () => {
    const storage = memoryStorage();
    const tab = openTab(storage);
    save(tab, 'exercise:a/b', 'mine');
    storage.quota = 60;
    merge(tab, { work: [piece('file', 2)], earlier: [], unreadable: [] });
    expect([current(tab), current(openTab(storage))]).toEqual([['file'], ['mine']]);
    expect([...tab.troubles]).toEqual(['full']);
  });

  test('can be undone by restoring, which keeps the imported version in turn', () => {
    const tab = openTab();
    save(tab, 'exercise:a/b', 'mine', 1);
    merge(tab, { work: [piece('imported', 2)], earlier: [], unreadable: [] });
    restore(tab, holdingsOf(tab).earlier[0]);
    expect([current(tab), earlier(tab)]).toEqual([['mine'], ['imported']]);
  });
});
