import { expect, test } from 'vitest';
import { buildProject, projectChecker } from '#lib/course/projects/build.ts';
import { projectFolders } from '#lib/course/projects/folder.ts';
import { survey } from '#lib/editor/survey/survey.ts';
import { pack, unpack } from '#lib/notebook/projects/archive.ts';
import { checkProject } from '#lib/notebook/projects/check-project.ts';
import { costOf } from '#lib/notebook/projects/cost.ts';
import { writeZip } from '#lib/progress/zip.ts';

const folder = projectFolders().find(({ name }) => name === 'dealing');
const built = buildProject(folder);
const check = async (files, count) =>
  checkProject(await built, files, await projectChecker(), count);
const DECK = `[...'CDHS'].flatMap((suit) => 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((rank) => rank + suit))`;
const printing = (body) => ({
  'main.ts': `const deck = ${DECK}, kept = console.log;\nexport function printDeck() { ${body} }`,
});

test.each([
  "console.log(deck.join(' '))",
  'console.log(...deck); console.log()',
  "for (const card of deck) process.stdout.write(card + '  ')",
  "console.log('%s', deck.join(' '))",
  "console.error('Here.'); kept(deck.join(' '))",
])('a line may be printed in any way: %s', async (body) => {
  expect(await check(printing(body), 1)).toMatchObject({ passed: true, reached: 1, advice: null });
});

test.each([
  ['console.log(deck)', 'does not call toString'],
  ["console.log(deck.join(', '))", 'Only the capitals, the punctuation'],
  ['console.log(`${{}}`)', 'no toString method'],
  ['System.out.println(deck)', 'Print with `console.log'],
  ['deck.add(1)', 'Write `push(item)`'],
  ['console.log(rank)', 'write `this.rank`'],
])('a line that is printed wrongly says why: %s', async (body, cause) => {
  const { results } = await check(printing(body), 1);
  expect(results[0].failure.cause).toContain(cause);
});

test('a sign in another place is not called punctuation', async () => {
  const { results } = await check(printing("console.log(deck.join(' / '))"), 1);
  expect(results[0].failure.cause).toBeUndefined();
});

test('a crash in a line that tries the program out is blamed on that line', async () => {
  const { 'main.ts': code } = printing("console.log(deck.join(' '))");
  const { results } = await check({ 'main.ts': `${code}\nnull.deal();` }, 1);
  expect(results[0]).toMatchObject({
    line: 3,
    failure: { cause: expect.stringContaining('before the test began') },
  });
});

test.each([
  ['class Card {\n  private int rank;\n}', true],
  ['class Deck {\n  public void deal(Player to) {}\n}', true],
  ['for (int i = 0; i < 3; i++) {}', true],
  ['const hand: Card[] = [;', false],
])('a syntax error speaks of Java only if its line looks like Java: %j', async (code, isJava) => {
  const { problem } = await check({ 'main.ts': code }, 1);
  expect(problem.message.includes('Java')).toBe(isJava);
});

test('an error is placed in the learner’s file that threw it', async () => {
  const { results } = await check(
    {
      'main.ts': "import { fail } from './deck.ts';\nexport const printDeck = () => fail();",
      'deck.ts': 'export function fail() {\n\n  throw new Error();\n}',
    },
    1,
  );
  expect(results[0]).toMatchObject({ file: 'deck.ts', line: 3 });
});

test('a long trial at the top level is neither output nor an endless loop', async () => {
  const { 'main.ts': code } = printing("console.log(deck.join(' '))");
  const tried = `${code}\nprintDeck();\nfor (let n = 0; n < 60_000; n++) Math.abs(n);`;
  const verdict = await check({ 'main.ts': tried }, 2);
  expect(verdict).toMatchObject({ passed: false, reached: 1 });
  expect(verdict.results[0].output).toHaveLength(1);
});

test.each([
  [{ 'main.ts': "export * from '#lib/games/war/pile.ts';" }, 'may not import pile.ts'],
  [{ 'main.ts': "export * from './checks/expected.ts';" }, 'may not import expected.ts'],
  [{ 'main.ts': '', 'given/pick.ts': '' }, 'a folder of the project’s'],
  [{ 'deal.ts': '' }, 'start from main.ts'],
])('a project is its own code, and starts from main.ts', async (files, message) => {
  expect((await check(files, 1)).problem.message).toContain(message);
});

test('a change costs what was rewritten, and not what was moved, spaced or commented', () => {
  const before = {
    'main.ts': 'class A {\n  f() {\n    return 1;\n  }\n}\nclass B {\n  g = "x";\n}',
  };
  const after = {
    'main.ts':
      "import { B } from './b.ts';\nclass A {\n  f() {\n    return 2;\n  }\n}\nfunction h() {\n  new B();\n}",
    'b.ts': "// Moved.\nexport class B {\n\n  g='x'\n}",
  };
  expect(costOf(survey(before), survey(after))).toEqual({ edited: ['A'], added: ['h'], lines: 3 });
});

test('saved files open again, also when their folder was zipped by hand', async () => {
  const own = { 'main.ts': 'Søren', 'piles/stock.ts': '王' };
  const inFolder = Object.entries({ ...own, 'given/pick.ts': '', 'node_modules/x/a.js': '' }).map(
    ([path, text]) => [`mine/${path}`, text],
  );
  for (const zip of [await pack(own, { 'given/pick.ts': '' }), await writeZip(inFolder)]) {
    const files = await unpack([new File([zip], 'mine.zip')]);
    const texts = await Promise.all(files.map(async (file) => [file.name, await file.text()]));
    expect(Object.fromEntries(texts)).toEqual(own);
  }
});
