import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readContents } from '#lib/course/contents.ts';
import { configOf } from '#lib/course/config.ts';
import { chapterFolders } from '#lib/course/folders.ts';
import { LessonBuild } from '#lib/course/lesson/build.ts';
import { filesNamedIn } from '#lib/course/lesson/links.ts';
import { build, config, course, FRONT, markupOf } from './chapter.ts';

const markup = async (...given) => markupOf(await build(...given));

test.each([
  ['Press\n<kbd>Tab</kbd> *now*.', '<p>Press\n<kbd>Tab</kbd> <em>now</em>.</p>'],
  ['a < b, \\<i> and \\{c}', '<p>a &#60; b, &#60;i&#62; and &#123;c&#125;</p>'],
  ['`&lt;` and &lt;', '<p><code>&#38;lt;</code> and &#60;</p>'],
  ['$5 and $10', '<p>$5 and $10</p>'],
  ['{title} has {2 * 3 * 4}', '<p>{title} has {2 * 3 * 4}</p>'],
  ['{#if true}\nYes\n{/if}', '{#if true}\n<p>Yes</p>\n{/if}'],
  [
    '<iframe src="https://example.org/v" title="V"></iframe>',
    '<iframe src="https://example.org/v" title="V"></iframe>',
  ],
  [
    '<div>\nIt is <Value of="double.ts" name="figures.games" />.\n</div>',
    '<div>\nIt is 12,000.\n</div>',
  ],
  [
    '[a](/playground/) <a href="/lessons/one/">b</a>',
    '<p><a href="../../playground/">a</a> <a href="../../lessons/one/">b</a></p>',
  ],
])('%j is %j', async (text, expected) => {
  expect(await markup(text)).toBe(expected);
});

test('a bar in a table’s code loses its backslash, and keeps it elsewhere', async () => {
  const html = await markup('| a | b |\n| - | - |\n| `A \\| null` | c |\n\n`\\|`');
  expect(html.match(/<code>.*?<\/code>/g)).toEqual(['<code>A | null</code>', '<code>\\|</code>']);
});

test('maths is typeset in a line or on its own, and asks for its styles once', async () => {
  const html = await markup('It is $O(\\log n)$.\n\n$$\n\\frac{a}{b}\n$$');
  expect(html).toMatch(
    /<p>It is .*log.*"isFirst":true.*<\/p>\n.*katex-display.*mfrac.*"isFirst":false/,
  );
});

test('a fence is coloured in any language that has a grammar, and shown in any other', async () => {
  expect(await markup('```python\ndef f(): pass\n```')).toContain('--code-keyword)">def');
  expect(await markup('```ours\n<Cell> {a}\n```')).toContain(
    '<code>&#60;Cell&#62; &#123;a&#125;</code>',
  );
});

test('an author’s script, component and pictures stand beside our tags', async () => {
  const page = await build(
    `<script lang="ts">
  import Box from './Box.svelte';
  let count: number = $state(0);
</script>

<Box {count}>
<Debugger program="double" />
</Box>

![A tree](<my tree.png>) and [notes](./notes.pdf#page=2)`,
    FRONT.replace('---\n', '---\nweeks: [1, 2]\n'),
    {
      '01-part/01-one/Box.svelte': '',
      '01-part/01-one/my tree.png': '',
      '01-part/01-one/notes.pdf': '',
    },
  );
  expect(page).toContain('"weeks":[1,2]');
  expect(markupOf(page)).toMatch(/^<Box \{count\}>\n<FaceupIsland .*<\/Box>/s);
  expect(page).toContain('href="../../files/01-part/01-one/notes.pdf#page=2"');
  expect(filesNamedIn(page)).toEqual(['01-part/01-one/my tree.png', '01-part/01-one/notes.pdf']);
});

function borrowing(settings, text = '') {
  const root = course({
    'lent/1-theirs/part.md': '---\ntitle: Theirs\ncredit: a book\n---\n',
    'lent/1-theirs/1-a/index.svx': FRONT,
    'lent/1-theirs/2-b/index.svx': FRONT + text,
    'own/1-part/part.md': '---\ntitle: Mine\n---\n',
    'own/1-part/2-mine/index.svx': FRONT,
    'own/course.config.ts': config(`plugins: [{ chapters: 'ROOT/lent' }], ${settings}`),
  });
  const file = `${root}/own/course.config.ts`;
  writeFileSync(file, readFileSync(file, 'utf8').replace('ROOT', root));
  return `${root}/own`;
}

test('a borrowed chapter takes its place, keeps its credit, and loses its links to the rest', async () => {
  const root = borrowing(
    "borrow: ['1-part/1-b']",
    'See [*a*](/lessons/a/#x) and [mine](/lessons/mine/).',
  );
  expect((await readContents(root))[0].chapters).toMatchObject([
    { slug: 'b', number: 1, credit: 'a book' },
    { slug: 'mine', number: 2, credit: '' },
  ]);
  const lesson = new LessonBuild(chapterFolders(root)[0], root, async (_, compute) => compute());
  expect(markupOf(await lesson.component())).toBe(
    '<p>See <em>a</em> and <a href="../../lessons/mine/">mine</a>.</p>',
  );
});

test('a link to a chapter that the course has dropped is text', async () => {
  const files = { 'course.config.ts': config("leaveOut: ['gone']") };
  expect(await markup('[x](/lessons/gone/)', FRONT, files)).toBe('<p>x</p>');
});

test.each([
  ["borrow: ['1-part/1-c']", /no chapter to borrow called "c".*a, b/],
  ["borrow: ['2-other/1-a']", /no .*2-other\/part.md/],
  ["borrow: ['a']", /"borrow".*01-start\/02-war/],
  ['borow: []', /no setting "borow".*borrow/],
  ["language: 'Norwegian Bokmål'", /"language".*en or nb/],
  ["leaveOut: ['mine']", /There is no chapter/],
])('the setting %s is refused with its remedy', (settings, remedy) => {
  expect(() => chapterFolders(borrowing(settings))).toThrow(remedy);
});

test('a course needs a title', () => {
  const root = course({ 'course.config.ts': '\nexport const course = {};' });
  expect(() => configOf(root)).toThrow(/course.config.ts:1: "title".*missing/);
});
