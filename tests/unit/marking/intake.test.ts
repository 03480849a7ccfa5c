import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFile, receive } from '#lib/marking/intake.ts';
import { sheetOf } from '#lib/marking/sheet.ts';
import { MEGABYTE } from '#lib/progress/envelope.ts';
import { writeHandIn } from '#lib/progress/hand-in.ts';
import { zipOf } from './zips.ts';

const handIn = (name) => writeHandIn({ name, studentId: '', savedAt: 0, answers: [] });

async function rowsOf(content) {
  const blob = new Blob([content]);
  const rows = [];
  for await (const row of receive({ path: 'in', size: blob.size, open: async () => blob })) {
    rows.push(`${row.path}: ${row.handIn?.name ?? row.message}`);
  }
  return rows;
}

test('hand-ins are found in folders and in zips, whatever they are called', async () => {
  const zip = await zipOf({
    'Sample A_1_assignsubmission_file/work.json': handIn('Sample A'),
    '__MACOSX/Sample A_1_assignsubmission_file/._work.json': '\0\x05\x16',
    '.DS_Store': '\0',
    'b\\renamed.txt': Buffer.from(`\uFEFF${handIn('Sample 王')}`, 'utf16le'),
    'c.dat': await zipOf({ 'deep/c.json': handIn('Sample C') }),
  });
  expect(await rowsOf(zip)).toEqual([
    'in/Sample A_1_assignsubmission_file/work.json: Sample A',
    'in/b/renamed.txt: Sample 王',
    'in/c.dat/deep/c.json: Sample C',
  ]);
});

test.each([
  ['UTF-8 that is not declared', Buffer.from('Søren')],
  ['CP437', Buffer.from('S\x94ren', 'latin1'), 'Sören'],
])('a name in %s is read', async (_, bytes, name = 'Søren') => {
  const options = {
    useUnicodeFileNames: false,
    encodeText: (text) => text && new Uint8Array(bytes),
  };
  const zip = await zipOf({ x: handIn('Sample') }, options);
  expect(await rowsOf(zip)).toEqual([`in/${name}: Sample`]);
});

test('a zip whose names start at the root, as Dropbox’s do, is read', async () => {
  const zip = await zipOf({ 'Q/': '', 'Q/a.json': handIn('Sample') });
  const rooted = zip.toString('latin1').replaceAll('Q/a.json', '/../a.js').replaceAll('Q/', '//');
  expect(await rowsOf(Buffer.from(rooted, 'latin1'))).toEqual(['in//../a.js: Sample']);
});

const savedAs = (name) => Buffer.from(handIn('NAME').replace('NAME', name), 'latin1');
const labelsOf = (received) =>
  sheetOf(received, { exercises: [], known: [], findings: {} }).map(({ notes }) =>
    notes.map(({ label }) => label).join(),
  );

test('hand-ins in a legacy encoding get a note, and are not taken for one student’s', () => {
  const files = ['\xba\xec', '\xcc\xd2'].map((name) => readFile('in', savedAs(name)));
  expect(labelsOf(files)).toEqual(['Encoding,Empty', 'Encoding,Empty']);
  const again = files.map(({ misread }) => readFile('in', misread.bytes, 'gbk'));
  expect(again.map(({ handIn }) => handIn.name)).toEqual(['红', '桃']);
  expect(labelsOf(again)).toEqual(['Empty', 'Empty']);
});

test.each([
  ['shift_jis', savedAs('\x94\x5c'), '能'],
  ['utf-16le', Buffer.from(handIn('王'), 'utf16le'), '王'],
])(
  'a hand-in that is no JSON until it is read as %s offers the choice',
  (encoding, bytes, name) => {
    const file = readFile('in', bytes);
    expect(labelsOf([file])).toEqual(['Encoding,Corrupt']);
    expect(readFile('in', file.misread.bytes, encoding).handIn.name).toBe(name);
  },
);

test('each bad file gets one row, and the files after it are read', async () => {
  const whole = await zipOf({ a: handIn('Sample A') }, { level: 0 });
  const zip = await zipOf({
    empty: '',
    large: Buffer.alloc(6 * MEGABYTE),
    'essay.docx': await zipOf({ 'a.xml': '<a/>', 'b.xml': '<b/>' }),
    'none.zip': await zipOf({}),
    'cut.zip': whole.subarray(0, 100),
    'flipped.zip': Buffer.from(whole.toString('latin1').replace('Sample A', 'Sample B'), 'latin1'),
    'locked.zip': await zipOf({ a: handIn('Sample') }, { password: 'sample', zipCrypto: true }),
    'dolls.zip': await zipOf({ a: await zipOf({ b: await zipOf({ c: '' }) }) }),
    last: handIn('Sample Z'),
  });
  expect(await rowsOf(zip)).toEqual([
    'in/empty: The file is empty.',
    'in/large: The file is 6.0 MB, over the limit of 5 MB.',
    'in/essay.docx: None of the 2 files in it is a hand-in.',
    'in/none.zip: The zip is empty.',
    'in/cut.zip: The zip is damaged or cut short. Download it again.',
    expect.stringContaining('in/flipped.zip/a: The file is damaged in the zip'),
    'in/locked.zip/a: The file is locked with a password.',
    'in/dolls.zip/a/b: Zips are opened at most 3 deep.',
    'in/last: Sample Z',
  ]);
});

test('a zip with any one byte changed gives a row, and no name that was not in it', async () => {
  const zip = await zipOf({ a: handIn('Sample') }, { lastModDate: new Date(2030, 0) });
  const property = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    const rows = await rowsOf(Buffer.from(zip).fill(byte, at, at + 1));
    expect(rows).not.toEqual([]);
    for (const row of rows) expect(row).toMatch(/: (Sample|The .*\.|This is not .*\.)$/s);
  });
  await fc.assert(property, { seed: 1 });
});

const filler = (count, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.zip`, content]));

test('one student’s zip that unpacks past its limit does not stop the class', async () => {
  const bulky = await zipOf({ a: handIn('Sample A'), ...filler(3, Buffer.alloc(8 * MEGABYTE)) });
  const rows = await rowsOf(await zipOf({ 'a.zip': bulky, b: handIn('Sample B') }));
  expect(rows[0]).toBe('in/a.zip/a: Sample A');
  expect(rows.slice(-2)).toEqual([
    expect.stringContaining('in/a.zip: The zip unpacks past the limit of 20 MB'),
    'in/b: Sample B',
  ]);
});

test('the class’s zip stops at its limit, and keeps what was read', async () => {
  const bulky = await zipOf(filler(1, Buffer.alloc(19 * MEGABYTE)));
  const rows = await rowsOf(await zipOf({ a: handIn('Sample A'), ...filler(12, bulky) }));
  expect(rows).toHaveLength(12);
  expect(rows[0]).toBe('in/a: Sample A');
  expect(rows.at(-1)).toContain('in: The zip unpacks past the limit of 200 MB');
});
