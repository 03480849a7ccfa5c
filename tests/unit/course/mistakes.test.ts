import { expect, test } from 'vitest';
import { build } from './chapter.ts';

const moment = (attributes) => `<Moment program="double" ${attributes}>here</Moment>`;
const predict = (options) =>
  `<Predict name="p" title="P" program="double">\n${options}\n</Predict>`;
const RIGHT = '<Option label="12" right>Yes.</Option>';

test.each([
  ['an unknown tag', '\n<Snipet of="x" />', 6, /no tag "Snipet".*Snippet/],
  ['an unknown attribute', '<Snippet of="x" nam="y" />', 5, /attribute "nam".*of, name/],
  ['a missing attribute', '<Snippet />', 5, /needs of=/],
  ['a value without quotes', '<Debugger program=war />', 5, /in quotes/],
  ['a bare {', '`{ok}`\nbut { this', 6, /bare \{/],
  ['an unknown name', 'One\nand {two}', 6, /Nothing is called "two".*<script>/],
  ['a type in prose', 'An\nArray<Card> here', 6, /no tag "Card".*backticks/],
  [
    'a script that cannot compile',
    '<script>\nlet a = 1;\nlet = ;\n</script>',
    7,
    /reserved|Unexpected/,
  ],
  [
    'a component that is not there',
    "<script>\nimport A from './A.svelte';\n</script>",
    6,
    /no file ".\/A.svelte"/,
  ],
  ['an unclosed element', 'One\n\n<section>\n\nTwo', 7, /<section>.*left open/],
  ['an unclosed block', 'One\n\n{#if true}\n\nTwo', 7, /left open/],
  ['a block with no brace', 'One\n\n{#if true\n\nTwo', 7, /bare \{/],
  ['a set in braces', 'One\nand {1, 2}', 6, /For a set/],
  ['a small type in prose', 'One\nArray<number> here', 6, /<number> is read as HTML.*backticks/],
  ['a tag in small letters', '\n<debugger program="double" />', 6, /<debugger> is read as HTML/],
  [
    'a missing package',
    "<script>\nimport x from 'd3-none/a';\n</script>",
    6,
    /npm install d3-none$/,
  ],
  ['a link to a lesson’s file', '[x](../01-one/index.svx)', 5, /as \/lessons\/SLUG/],
  ['a missing picture', 'One\n\n![A tree](tree.png)', 7, /no file "tree.png" beside/],
  ['a missing video', '\n<video src="./a.mp4"></video>', 6, /no file ".\/a.mp4" beside/],
  ['bad maths', 'One\nand $\\nope x$', 6, /Undefined control sequence/],
  ['a tag in a note', '<Aside>\n\n  One\n\n  <Snippet />\n\n</Aside>', 9, /needs of=/],
  ['a stray closing tag', 'One\n</Aside>', 6, /closes nothing/],
  ['a title', '# Mine', 5, /with ##/],
  ['an unclosed tag', '<Aside>\n\nwords', 5, /Close this <Aside>/],
  ['an unclosed fence', '\n```ts\nlet x;', 6, /Close this block/],
  ['a block in a sentence', 'See <Snippet of="double.ts" />', 5, /line of its own/],
  ['a repeated heading', '## Same\n\n## Same', 7, /already used on line 5/],
  ['a repeated name', '<Cell name="a">1</Cell>\n<Cell name="a">2</Cell>', 6, /already used/],
  ['a link to no lesson', '[x](/lessons/two/)', 5, /no lesson "two".*one/],
  ['a link to no heading', '## Here\n[x](#there)', 6, /no heading "there".*here/],
  ['a missing file', '<Snippet of="gone.ts" />', 5, /no file "gone.ts"/],
  ['a stale name', '<Snippet of="war/war.ts" name="War.bet" />', 5, /"War.bet".*War.stake/],
  ['an unclear name', '<Snippet of="war/machine.ts" name="entry" />', 5, /Say which/],
  ['a bad card', '<Cards>9C 1X</Cards>', 5, /"1X" is not a card/],
  ['a stale control', '<Control>Step inside</Control>', 5, /No control.*Step into/],
  ['an unknown pane', '<Debugger program="double" panes="heap" />', 5, /no pane "heap"/],
  ['an unknown button', '<Debugger program="double" buttons="up" />', 5, /no button "up".*over/],
  ['an unknown focus', '<Debugger program="war" focus="+Wart" />', 5, /"Wart".*War/],
  ['a focus out of reach', '<Debugger program="war" focus="moveAllTo -War" />', 5, /never reaches/],
  ['an unknown state', '<Debugger program="war" states="tie" />', 5, /no state "tie".*war.staking/],
  ['a stale state', '<Statechart program="war" states="war tie" />', 5, /no state "tie"/],
  ['states with no machine', '<Debugger program="double" states="a" />', 5, /Remove "states"/],
  ['an unknown program', '<Output program="triple" />', 5, /no program "triple".*double/],
  ['a value the program lacks', '<Output program="double" hands="2C" />', 5, /takes no "hands"/],
  ['a bad hand', '<Output program="war" hands="2C / 2C" />', 5, /"2C" is repeated/],
  ['a stale figure', '<Value of="double.ts" name="figures.x" />', 5, /no value "x".*share/],
  ['a link with no debugger', '<Moment end>x</Moment>', 5, /Add a <Debugger>/],
  ['a stale function', moment('function="triple"'), 5, /"triple".*double/],
  ['a stale call', '<Calls program="double" only="triple" />', 5, /no function "triple".*double/],
  ['an unclear line', moment('line="twice"'), 5, /double.ts:2 and double.ts:3/],
  ['a call too many', moment('function="double" nth="3"'), 5, /the last is 2/],
  ['a throw that never comes', moment('throw'), 5, /never happens/],
  ['a cell that throws', '<Cell name="a">\n1;\nnull.x;\n</Cell>', 7, /TypeError.*"throws"/],
  ['a cell that cannot compile', '<Cell name="a">\n\n1;\nlet = ;\n</Cell>', 8, /expected/],
  [
    'a wrong key',
    predict('<Option label="2" right>Yes.</Option>\n<Option label="12">No.</Option>'),
    6,
    /printing "12", which does not hold "2"/,
  ],
  [
    'a wrong option with no misconception',
    predict(`${RIGHT}\n<Option label="2">No.</Option>`),
    7,
    /misconception=/,
  ],
  [
    'a wrong option with no refutation',
    predict(`${RIGHT}\n<Option label="2" misconception="M">No.</Option>`),
    7,
    /Add a <Moment>/,
  ],
])('%s stops the build with its file, line and remedy', async (_, text, line, remedy) => {
  const { message } = await build(text).catch((error) => error);
  expect(message).toContain(`01-part/01-one/index.svx:${line}: `);
  expect(message).toMatch(remedy);
});

test.each([
  ['', /:1: Begin with "title/],
  ['---\ntitle: T\n---\n', /:1: Add "summary/],
  ['---\ntitle: T\nsummary: S\nlist: [1\n---\n', /:1: .*not YAML/],
  ['---\ntitle: T\nsumary: S\n---\n', /:3: .*"sumary"/],
])('the front matter %j is refused', async (front, remedy) => {
  await expect(build('Words.', front)).rejects.toThrow(remedy);
});
