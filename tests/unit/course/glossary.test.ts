import { expect, test } from 'vitest';
import { readGlossary } from '#lib/course/glossary.ts';
import { course, FRONT } from './chapter.ts';

const entry = (term, more = '') => `  { term: '${term}', meaning: 'M', heading: 'here', ${more} },`;
const list = (...entries) => `export const terms = [\n${entries.join('\n')}\n];`;

function glossary(first, second = list()) {
  return readGlossary(
    course({
      '01-part/part.md': '---\ntitle: Part\n---\n',
      '01-part/01-one/index.svx': `${FRONT}## Here`,
      '01-part/01-one/terms.ts': first,
      '01-part/02-two/index.svx': `${FRONT}## Here`,
      '01-part/02-two/terms.ts': second,
      '01-part/03-three/index.svx': FRONT,
    }),
  );
}

test('terms from all chapters are in one alphabet, however their files were saved', () => {
  const saved = `\uFEFF${list(entry('Ring buffer', "da: 'kø'")).replaceAll('\n', '\r\n')}`;
  expect(glossary(list(entry('`this`'), entry('alias')), saved)).toMatchObject([
    { anchor: 'alias', chapter: { slug: 'one' } },
    { anchor: 'ring-buffer', da: 'kø', chapter: { slug: 'two' } },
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
  ['an unknown language', list(entry('pot', "sv: 'pott'")), /:2: .*no field "sv".*da, no, zh/],
  ['an empty meaning', list(entry('a'), entry('b', "meaning: ' '")), /:3: .*text for "meaning"/],
  ['no list', 'export const words = [];', /:1: Export a list/],
  ['an import of code', `\nimport { x } from './x.ts';\n${list('x')}`, /:2: .*only types/],
])('%s is reported with its file, line and remedy', (_, second, message) => {
  const read = () => glossary(list(entry('pile')), second);
  expect(read).toThrow(new RegExp(`02-two/terms.ts${message.source}`));
});
