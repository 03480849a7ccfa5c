import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCache } from '#lib/course/cache.ts';
import { readContents } from '#lib/course/contents.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { build, course, FRONT, markupOf } from './chapter.ts';

const textOf = (html) =>
  markupOf(html)
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

test('numbers give the order, and a chapter lists its work', async () => {
  const [part] = await readContents(
    course({
      '1-part/part.md': '---\ntitle: Part\ncredit: a book\n---\nIt *opens*.',
      '1-part/10-later/index.svx': FRONT,
      '1-part/9-sooner/index.svx': `${FRONT}<Cell name="a" title="Try">1</Cell>`,
      '1-part/11-unwritten/programs/a.ts': '',
    }),
  );
  expect(part).toMatchObject({ credit: 'a book', opening: '<p>It <em>opens</em>.</p>' });
  expect(part.chapters).toMatchObject([
    {
      slug: 'sooner',
      title: 'A: title',
      work: [{ kind: 'cell', id: 'sooner/a', anchor: 'cell-a' }],
    },
    { slug: 'later', work: [] },
  ]);
});

test('a file with a BOM and CRLF reads like a clean one', async () => {
  const text = '## Top\n\n```ts\nlet a;\n```\n';
  const crlf = (clean) => clean.replaceAll('\n', '\r\n');
  expect(await build(crlf(text), `\uFEFF${crlf(FRONT)}`)).toEqual(await build(text));
});

test('a snippet is a declaration, moved to the margin', async () => {
  const html = await build('<Snippet of="cards/card.ts" name="ACE Card.isRed" />');
  expect(textOf(html)).toMatch(/^cards\/card.tsexport const ACE = 1;\n\nisRed.*\n {2}return.*\n}$/);
});

test('figures and output come from running the code', async () => {
  const html = await build(`<Value of="double.ts" name="figures.share" percent digits="1" /> of
<Value of="double.ts" name="figures.games" />.
<Output program="double" lines="-1" />`);
  expect(textOf(html)).toBe('74.1% of\n12,000.\nOutput…\n12');
});

test.each([
  ['function="double" nth="2"', 5],
  ['function="double" when="n > 1"', 5],
  ['function="double" after', 4],
  ['line="return" nth="last"', 6],
  ['line="double(1)" after', 4],
  ['output="2"', 4],
  ['end', 7],
])('the moment %s is step %i', async (attributes, step) => {
  const html = await build(`<Moment program="double" ${attributes}>here</Moment>`);
  expect(html).toContain(`href="../../debug/one/double/?step=${step}"`);
});

test('a moment moves the debugger under its own heading, with its own seed', async () => {
  const html = await build(`<Debugger program="double" />
## Next
<Moment end seed="3">here</Moment>


<Debugger name="own" program="double" seed="2" />`);
  const moment = JSON.parse(textOf(/data-moment="(.*?)"/.exec(html)[1]));
  expect(moment).toEqual({ debugger: 'debugger-own', values: { seed: '3' }, step: 7 });
});

test('a cell builds on an earlier one, and prints only its own cards', async () => {
  const html = await build(`<Cell name="a">
export const hand = [{ rank: 10, suit: 'diamonds' }];
console.log('first');
</Cell>
<Cell name="b">
import { hand } from './a.ts';
console.log(hand, [hand, hand], [1]);
</Cell>`);
  expect(html.match(/"output":.*?"\]/g)).toEqual([
    '"output":["first"]',
    '"output":["10♦ 10♦","10♦ [ 1 ]"]',
  ]);
});

test('the cache holds until the code changes', async () => {
  const root = course({ 'code/a.ts': '1' });
  const ask = (value) => openCache([`${root}/code`], `${root}/cache`)('key', () => value);
  expect([await ask('old'), await ask('new')]).toEqual(['old', 'old']);
  writeFileSync(`${root}/code/a.ts`, '2');
  expect(await ask('new')).toBe('new');
});

test('the cache holds until a file that the work read changes', async () => {
  const root = course({ 'code/a.ts': '', 'read.ts': '1', 'unread.ts': '1' });
  const ask = (value) =>
    openCache([`${root}/code`], `${root}/cache`)(
      'key',
      () => value + readFromDisk(`${root}/read.ts`),
    );
  await ask('old');
  writeFileSync(`${root}/unread.ts`, '2');
  expect(await ask('new')).toBe('old1');
  writeFileSync(`${root}/read.ts`, '2');
  expect(await ask('new')).toBe('new2');
});
