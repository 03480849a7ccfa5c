import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_UNPACKED_BYTES, readLink, writeLink } from '#lib/debugger/editing/code-link.ts';
import { InputError } from '#lib/text/input-error.ts';

const SEEDED = { seed: 52, numRuns: 100 };
// Any UTF-16 unit, lone surrogates included. A carriage return is read as a line break.
const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
const text = fc
  .oneof(fc.string({ unit }), fc.string({ unit: 'grapheme' }))
  .map((any) => any.replaceAll('\r', ''));
const name = fc.constantFrom('main.ts', 'bunke-æøå.ts', '牌.js', '#lib/games/war/pile.ts');
const programs = fc.dictionary(name, text, { minKeys: 1 });

const linkTo = (value) => `#code=1.${deflateSync(JSON.stringify(value)).toString('base64url')}`;

test('any files come back from their link, in order', async () => {
  const law = fc.asyncProperty(programs, async (files) => {
    const link = await writeLink(files);
    expect(link).toMatch(/^#code=1\.[\w-]+$/);
    expect(Object.entries(await readLink(link))).toEqual(Object.entries(files));
  });
  await fc.assert(law, SEEDED);
});

test('a link that is cut anywhere says so', async () => {
  const law = fc.asyncProperty(programs, fc.nat(), async (files, at) => {
    const link = await writeLink(files);
    await expect(readLink(link.slice(0, at % link.length))).rejects.toThrow('damaged or cut short');
  });
  await fc.assert(law, SEEDED);
});

test('a link with a changed character never gives other code', async () => {
  const letter = fc.constantFrom(...'AZaz09-_%.é');
  const law = fc.asyncProperty(programs, fc.nat(), letter, async (files, at, wrong) => {
    const link = [...(await writeLink(files))];
    link[at % link.length] = wrong;
    const read = await readLink(link.join('')).catch((error) => error);
    if (!(read instanceof InputError)) expect(read).toEqual({ ...files });
  });
  await fc.assert(law, SEEDED);
});

test('the format is the documented one, both ways', async () => {
  const files = { 'main.ts': 'console.log("♠")' };
  const body = (await writeLink(files)).slice('#code=1.'.length);
  expect(JSON.parse(inflateSync(Buffer.from(body, 'base64url')).toString())).toEqual({ files });
  expect(await readLink(linkTo({ files }))).toEqual(files);
});

test('a link survives being wrapped and punctuated in a message', async () => {
  const link = await writeLink({ 'main.ts': 'let a = 1;' });
  const mailed = `${link.slice(0, 20)}%20\n${link.slice(20)}).`;
  expect(await readLink(mailed)).toEqual({ 'main.ts': 'let a = 1;' });
});

test('a newer link is called newer', async () => {
  await expect(readLink('#code=2.abc')).rejects.toThrow('newer version');
});

test.each([
  null,
  { files: [] },
  { files: {} },
  { files: { 'main.ts': 1 } },
  { files: { '../main.ts': '' } },
  { files: { 'page.html': '' } },
  { files: { 'main.ts': '', constructor: 1 } },
])('a link to %j is damaged', async (value) => {
  await expect(readLink(linkTo(value))).rejects.toThrow('damaged');
});

test('too much code is refused, both ways', async () => {
  const huge = { 'main.ts': ' '.repeat(MOST_UNPACKED_BYTES) };
  const many = Object.fromEntries(Array.from({ length: 51 }, (_, index) => [`${index}.ts`, '']));
  for (const files of [huge, many]) {
    await expect(writeLink(files)).rejects.toThrow('too big to share');
    await expect(readLink(linkTo({ files }))).rejects.toThrow('too big to open');
  }
});
