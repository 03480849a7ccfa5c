import { expect, test } from 'vitest';
import { blocksOf } from '#lib/course/lesson/blocks.ts';
import { PLACEMENT } from '#lib/course/lesson/build.ts';
import { withScenes } from '#lib/course/lesson/scenes.ts';
import { plainText } from '#lib/course/html.ts';
import { build } from './chapter.ts';

const figure = (name) => `<Debugger program="double" name="${name}" />`;
const link = (name, words) => `See <Moment in="${name}" end>${words}</Moment>`;

/** The lesson's words, with each island as its id and each scene in brackets. */
async function outline(...paragraphs) {
  const lesson = await build(paragraphs.join('\n\n'));
  const words = (html) =>
    plainText(
      html
        .replace(/<figure class="book-listing book-stand-in">.*?<\/figure>/gs, '')
        .replace(PLACEMENT, (_, index) => ` ${lesson.placements[index].id ?? ''} `),
    );
  return blocksOf(withScenes(lesson))
    .map((block) =>
      block.startsWith('<div class="book-scene">') ? `[${words(block)}]` : words(block),
    )
    .filter(Boolean)
    .join(' ');
}

test('HTML is cut after each outermost element or component, and nothing is lost', () => {
  const blocks = [
    '<p>a<br>b \uE0020\uE003</p>',
    '\n<ul><li><ul><li><a title="1 > 0">c</a></li></ul></li></ul>',
    '\n\uE0021\uE003',
    '<hr>',
    '<svg><path d="M0 0"/></svg>',
    '\n',
  ];
  expect(blocksOf(blocks.join(''))).toEqual(blocks);
});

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
