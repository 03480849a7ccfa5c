import { expect, test } from 'vitest';
import { plainText } from '#lib/course/html.ts';
import { build, markupOf } from './chapter.ts';

const figure = (name) => `<Debugger program="double" name="${name}" />`;
const link = (name, words) => `See <Moment in="${name}" end>${words}</Moment>`;

/** The lesson's words, with each island as its id and each scene in brackets. */
async function outline(...paragraphs) {
  const markup = markupOf(await build(paragraphs.join('\n\n')))
    .replace(/<figure class="book-listing book-stand-in">.*?<\/figure>/gs, '')
    .replace(/<FaceupIsland id="(.*?)"[^>]*>/g, ' $1 ')
    .replace(/<div class="book-scene">(.*?)\n<\/div>(?=\n|$)/gs, '[$1]');
  return plainText(markup).replace(/\[ /g, '[').replace(/ \]/g, ']');
}

test('a scene runs from a figure through the last block that links to it', async () => {
  expect(
    await outline(
      link('a', 'before'),
      figure('a'),
      link('a', 'one'),
      'Between',
      `- ${link('a', 'two')}`,
      'After',
    ),
  ).toBe('See before [debugger-a See one Between See two] After');
});

test('a figure that nothing after it links to has no scene', async () => {
  expect(await outline(figure('a'), 'Words', figure('b'), link('a', 'one'))).toBe(
    'debugger-a Words debugger-b See one',
  );
});

test('a scene takes in notes, listings and cards', async () => {
  const note = `<Aside>\n\n${link('a', 'one')}\n\n</Aside>`;
  expect(await outline(figure('a'), '```ts\nx\n```', 'A <Cards>KS</Cards>', note)).toMatch(
    /^\[debugger-a x A .*Aside See one\]$/,
  );
});

test.each([
  ['a heading', '### Next', 'Next'],
  ['an author’s own markup', '<div>Mine</div>', 'Mine'],
  ['another figure', figure('b'), 'debugger-b'],
  ['a note that holds a figure', `<Aside>\n\n${figure('b')}\n\n</Aside>`, 'Aside debugger-b'],
])('a scene stops short of %s', async (_, obstacle, words) => {
  expect(await outline(figure('a'), link('a', 'one'), 'Words', obstacle, link('a', 'two'))).toBe(
    `[debugger-a See one] Words ${words} See two`,
  );
});

test('a link counts only for the figure of its very name', async () => {
  expect(await outline(figure('a'), link('ab', 'one'), figure('ab'), link('ab', 'two'))).toBe(
    'debugger-a See one [debugger-ab See two]',
  );
});
