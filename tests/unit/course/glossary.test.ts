import { expect, test } from 'vitest';
import { readGlossary } from '#lib/course/glossary.ts';
import { course, FRONT, WITH_LANGUAGES } from './chapter.ts';

const entry = (term, more = '') => `  { term: '${term}', meaning: 'M', heading: 'here', ${more} },`;
const list = (...entries) => `export const terms = [\n${entries.join('\n')}\n];`;

function glossary(first, second = list()) {
  return readGlossary(
    course({
      ...WITH_LANGUAGES,
      '01-part/part.md': '---\ntitle: Part\n---\n',
      '01-part/01-one/index.svx': `${FRONT}## Here`,
      '01-part/01-one/terms.ts': first,
      '01-part/02-two/index.svx': `${FRONT}## Here`,
      '01-part/02-two/terms.ts': second,
      '01-part/03-three/index.svx': FRONT,
    }),
  );
}

test('terms from all chapters are in one alphabet, however their files were saved', async () => {
  const saved = `\uFEFF${list(entry('Ring buffer', "da: 'kø'")).replaceAll('\n', '\r\n')}`;
  expect(await glossary(list(entry('`this`'), entry('alias')), saved)).toMatchObject([
    { anchor: 'alias', chapter: { slug: 'one' } },
    { anchor: 'ring-buffer', foreign: [{ tag: 'da', word: 'kø' }], chapter: { slug: 'two' } },
    { anchor: 'this', term: '`this`' },
  ]);
});

test.each([
  [
    'a repeated term',
    list(entry('pot'), entry('Pile')),
    /:3: "Pile" is already in .*one\/terms.ts:2/,
  ],
  ['a stale heading', list(entry('pot', "heading: 'gone'")), /:2: .*no heading "gone".*here/],
  ['an unknown field', list(entry('pot', "means: 'x'")), /:2: .*no field "means".*meaning/],
  ['an empty meaning', list(entry('a'), entry('b', "meaning: ' '")), /:3: .*text for "meaning"/],
  ['no list', 'export const words = [];', /:1: Export a list/],
  ['a missing import', `\nimport { x } from './x.ts';\n${list('x')}`, /:2: .*cannot be imported/],
])('%s is reported with its file, line and remedy', async (_, second, message) => {
  const read = glossary(list(entry('pile')), second);
  await expect(read).rejects.toThrow(new RegExp(`02-two/terms.ts${message.source}`));
});
