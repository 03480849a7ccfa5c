import { expect, test } from 'vitest';
import { LessonBuild } from '#lib/course/lesson/build.ts';
import { buildIndex } from '#lib/course/search/build.ts';
import { finder } from '#lib/site/search/find.ts';
import { course, FRONT, WITH_LANGUAGES } from '../course/chapter.ts';

const TEXT = `An opening about shuffling.

## The \`Pile<T>\` class

Call \`takeTop\` on a **naïve** pile, and compare with \`===\`.

### A long one

${'Filler comes first. '.repeat(30)}The needle is here. ${'More follows. '.repeat(30)}`;

const TERMS = `export const terms = [
  { term: 'pile', meaning: 'Cards.', heading: 'a-long-one', da: 'kortbunke', zh: '套牌' },
  { term: 'top', meaning: 'Uppermost.', heading: 'a-long-one', da: 'læg øverst', no: 'på toppen' },
  { term: 'bubble sort', meaning: 'Swaps.', heading: 'a-long-one', zh: '冒泡算法' },
];`;

async function find(query) {
  const root = course({
    ...WITH_LANGUAGES,
    '01-part/part.md': '---\ntitle: Part\n---\n',
    '01-part/01-one/index.svx': FRONT + TEXT,
    '01-part/01-one/terms.ts': TERMS,
  });
  const built = (place) =>
    new LessonBuild(place, root, async (_, compute) => compute()).component();
  return finder(await buildIndex(root, built))(query, 10);
}

test.each([
  ['shuffl', '/lessons/one/'],
  ['taketop', '/lessons/one/#the-pile-class'],
  ['take top', '/lessons/one/#the-pile-class'],
  ['NAIVE', '/lessons/one/#the-pile-class'],
  ['nai\u0308ve', '/lessons/one/#the-pile-class'],
  ['===', '/lessons/one/#the-pile-class'],
  ['neadle', '/lessons/one/#a-long-one'],
  ['pile', '/glossary/#pile'],
  ['ｐｉｌｅ', '/glossary/#pile'],
  ['Kortbunke', '/glossary/#pile'],
  ['læg øverst', '/glossary/#top'],
  ['laeg oeverst', '/glossary/#top'],
  ['overst', '/glossary/#top'],
  ['paa toppen', '/glossary/#top'],
  ['冒泡', '/glossary/#bubble-sort'],
  ['算法', '/glossary/#bubble-sort'],
])('"%s" finds %s first', async (query, address) => {
  expect((await find(query))[0].id).toBe(address);
});

test.each(['', '  ', '(*', 'needle shuffling', 'strong'])('"%s" finds nothing', async (query) => {
  expect(await find(query)).toEqual([]);
});

test('a result is plain text, cut round the word that was asked for', async () => {
  expect((await find('class'))[0].title).toEqual(['The Pile<T> ', 'class', '']);
  const [{ excerpt }] = await find('needle');
  expect(excerpt).toEqual([
    expect.stringMatching(/^… .*The $/),
    'needle',
    expect.stringMatching(/ …$/),
  ]);
  expect(excerpt.join('').length).toBeLessThan(200);
});
