import { expect, test } from 'vitest';
import { pathFor, renamed } from '#lib/debugger/editing/file-names.ts';
import { openFiles } from '#lib/debugger/editing/open-files.ts';
import { tabName } from '#lib/editor/tab-names.ts';

test.each([
  ['list', 'list.ts'],
  [' ./牌.js ', '牌.js'],
  ['piles/ring buffer.ts', 'piles/ring buffer.ts'],
])('the name %j makes the file %j', (typed, path) => {
  expect(pathFor(typed, ['main.ts'])).toBe(path);
});

test.each([
  ['', 'Give the file a name'],
  ['main', 'already a file called "main.ts"'],
  ['Main.java', '"Main.java" cannot be'],
  ['../up', '"../up" cannot be'],
  ['#lib/cards/card.ts', 'cannot be'],
])('the name %j is refused', (typed, message) => {
  expect(() => pathFor(typed, ['main.ts'])).toThrow(message);
});

test('a renamed file keeps its place', () => {
  expect(Object.keys(renamed({ 'a.ts': '', 'b.ts': '' }, 'a.ts', 'z.ts'))).toEqual([
    'z.ts',
    'b.ts',
  ]);
});

test('a tab names its folder only when it must', () => {
  const paths = ['#lib/war/pile.ts', '#lib/solitaire/pile.ts', '#lib/war/war.ts'];
  expect(paths.map((path) => tabName(path, paths))).toEqual([
    'war/pile.ts',
    'solitaire/pile.ts',
    'war.ts',
  ]);
});

test('opened files read alike however they were saved, and the one that none imports runs', async () => {
  const files = await openFiles([
    new File([Buffer.from('\uFEFFexport const å = "王";\r\n', 'utf16le')], 'list.ts'),
    new File(['\uFEFFimport "./list.js";\r\n'], 'start.ts'),
  ]);
  expect(Object.entries(files)).toEqual([
    ['start.ts', 'import "./list.js";\n'],
    ['list.ts', 'export const å = "王";\n'],
  ]);
});

test('a file in a legacy encoding opens only once that is named, and others stay UTF-8', async () => {
  const old = new File([Buffer.from('// S\xf8ren', 'latin1')], 'old.ts');
  const chosen = [old, new File(['// 王'], 'new.ts')];
  await expect(openFiles(chosen)).rejects.toMatchObject({ file: old });
  expect(await openFiles(chosen, new Map([[old, 'windows-1252']]))).toEqual({
    'old.ts': '// Søren',
    'new.ts': '// 王',
  });
});

test.each([
  [new File(['class A {}'], 'A.java'), '"A.java" was not opened. Choose a .ts, .js or .json file.'],
  [new File([new Uint8Array(64)], 'film.ts'), 'is not UTF-8 text'],
  [new File([' '.repeat(1_000_001)], 'big.ts'), '1 MB'],
])('a file that is no program is refused by name (%#)', async (file, message) => {
  await expect(openFiles([file])).rejects.toThrow(message);
});
