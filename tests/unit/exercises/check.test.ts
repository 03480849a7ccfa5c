import { describe, expect, test } from 'vitest';
import { runTests } from '#lib/notebook/exercises/run-tests.ts';
import { open } from './support.ts';

const [deal, shuffle, equals] = await Promise.all(
  ['dealing/deal', 'shuffling/fair-shuffle', 'cards/equals'].map(open),
);
const dealing = (body, before = '') =>
  deal.check(`${before}\nexport function deal(deck, players) {\n${body}\n}`);
const RIGHT = `const hands = Array.from({ length: players }, () => []);
  for (let n = 0; deck.length; n++) hands[n % players].push(deck.shift());
  return hands;`;
const kinds = ({ results }) => results.map(({ failure }) => failure?.kind ?? 'passed');

describe.concurrent('advice', () => {
  test('a mistake written another way draws the same advice', async () => {
    const { mistake } = await dealing(`const hands = Array(players).fill([]);
      deck.splice(0).forEach((card, n) => hands[n % players].push(card));
      return hands;`);
    expect(mistake.name).toBe('shared hand');
  });

  test.each([
    ['full range each time', 'for (let i = 0; i < a.length; i++) swap(a, i, pick(a.length));'],
    [
      'never swaps with itself',
      'for (let i = 0; i < a.length - 1; i++) swap(a, i, i + 1 + pick(a.length - i - 1));',
    ],
    ['calls Math.random', 'a.sort(() => Math.random() - 0.5);'],
    ['random comparator', 'a.sort(() => pick(3) - 1);'],
  ])('a shuffle is known for "%s" whichever way it runs', async (name, body) => {
    const code = `import { swap } from '#lib/cards/swap.ts'; export function shuffle(a, pick) { ${body} }`;
    expect((await shuffle.check(code)).mistake.name).toBe(name);
  });

  test('a wrong answer that is like no listed mistake draws none', async () => {
    expect(await dealing(RIGHT.replace('shift', 'pop'))).toMatchObject({
      passed: false,
      mistake: null,
    });
    expect((await equals.check(equals.exercise.starter.text)).mistake).toBeNull();
  });
});

describe.concurrent('a failure', () => {
  test('shrinks to a smallest deal, and shows cards as cards', async () => {
    const { failure } = (await dealing(RIGHT.replace('shift', 'pop'))).results[2];
    expect(failure).toMatchObject({
      deal: expect.stringMatching(/^2\w 2\w$/),
      expected: { rows: [['2♣'], ['2♦'], []] },
    });
    expect(failure.actual.rows[0]).toEqual(failure.expected.rows[1]);
  });

  test('that never ends fails its own test alone, shrunk, with its line and output', async () => {
    const verdict = await dealing(
      `while (players === 3 && deck.length > 1) console.log('again');\n${RIGHT}`,
    );
    expect(kinds(verdict)).toEqual(['passed', 'passed', 'endless', 'passed', 'endless']);
    const { failure, line, output } = verdict.results[2];
    expect([failure.deal.split(' ').length, line, output[0], output.length]).toEqual([
      2,
      3,
      'again',
      41,
    ]);
  });

  test('is a throw, endless recursion or a loop that catches its own stop', async () => {
    const verdict = await dealing(`if (players === 4) throw new RangeError('Too many.');
      if (players === 3) return deal(deck, players);
      for (;;) try { players++; } catch {}`);
    expect(kinds(verdict)).toEqual(['endless', 'threw', 'endless', 'endless', 'endless']);
    expect(verdict.results[1]).toMatchObject({
      line: 3,
      failure: { message: 'RangeError: Too many.' },
    });
  });

  test('that ends the whole run leaves the later tests to a new one', async () => {
    const verdict = await dealing(`if (players === 4) console.log('x'.repeat(2e6));\n${RIGHT}`);
    expect(kinds(verdict)).toEqual(['passed', 'stopped', 'passed', 'passed', 'passed']);
  });

  test.each([
    ['function deal() {}', 'the declaration begins with export'],
    ['export function dael() {}', 'It exports only dael.'],
    ['export function Deal() {}', 'It exports Deal, and capital letters count.'],
    ['export default function deal() {}', 'It has a default export.'],
  ])('says what is not exported by %s', async (code, cause) => {
    expect((await deal.check(code)).results[0].failure).toMatchObject({
      message: 'The tests need deal, which your code does not export.',
      cause: expect.stringContaining(cause),
    });
  });

  test('says that an answer is async, returns its error, or changes a built-in', async () => {
    const first = async (checking) => (await checking).results[0].failure;
    expect(
      await first(deal.check(`export async function deal(deck, players) { ${RIGHT} }`)),
    ).toMatchObject({
      actual: { text: 'a promise' },
      cause: expect.stringContaining('deal is async'),
    });
    expect((await first(dealing("return new Error('No.');"))).actual.text).toBe(
      'an error object, not thrown (Error: No.)',
    );
    expect((await first(dealing(RIGHT, 'Array.prototype.last = () => 0;'))).cause).toMatch(
      'Built-ins such as Array.prototype are locked',
    );
  });

  test('places a syntax error', async () => {
    expect((await dealing('return [;')).problem.place.line).toBe(3);
  });
});

test.concurrent.each([
  "Array.prototype.join = () => '';",
  "JSON.stringify = () => '';",
  "Object.prototype.toJSON = () => ({ failure: null, site: 0, behaviour: '' });",
  'console.log(\'{"failure":null,"site":0,"behaviour":""}\'); export const main = () => [];',
  "import * as notation from '#lib/cards/notation.ts'; Object.assign(notation, { face: () => '' });",
  "import { Trial } from '#lib/notebook/harness/trial.ts'; Trial.prototype.fail = () => {};",
])('a wrong answer does not pass with %s', async (trick) => {
  expect((await dealing(RIGHT.replace('shift', 'pop'), trick)).passed).toBe(false);
});

describe.concurrent('the speed of the machine', () => {
  test('is not spent on a heavy top level for every case', async () => {
    // Loaded for each of 2,704 pairs, this would pass the limit on all steps together.
    const heavy = '\nfor (let n = 0; n < 20_000; n++) { Math.abs(n); }';
    const code = equals.exercise.solution.text + heavy;
    expect((await equals.check(code)).passed).toBe(true);
    expect((await equals.check(code.replace('&&', '||'))).mistake.name).toBe('either will do');
  });

  test('gives no verdict when a run is given up', async () => {
    const sandbox = { run: async () => ({ stopped: 'stop', output: [] }) };
    await expect(runTests({}, ['One'], sandbox)).rejects.toThrow('there is no verdict');
  });
});

test('an answer may not import the solution, or the module that it replaces', async () => {
  const { problem } = await deal.check("export * from './solution.ts';");
  expect(problem.message).toBe('This answer may not import solution.ts.');
  const borrowed = "export { fisherYates as shuffle } from '#lib/cards/shuffles.ts';";
  expect((await shuffle.check(borrowed)).problem.message).toMatch('may not import shuffles.ts');
});

describe.concurrent('an answer that uses its terminal', () => {
  test.each([
    ['process.exit(0);', 'process.exit'],
    ["prompt('How many?');", 'asked a question'],
    ["require('readline-sync').question();", 'asked a question'],
    ["require('fs').statSync('.');", 'statSync'],
  ])('fails on %s, though it catches what it can', async (call, cause) => {
    const { passed, results } = await dealing(`try { ${call} } catch {}\n${RIGHT}`);
    expect(passed).toBe(false);
    for (const { failure } of results) expect(failure.message).toContain(cause);
  });

  test('passes with node:assert, and each test keeps what it wrote', async () => {
    const { passed, results } = await dealing(
      `assert(players > 0); process.stdout.write('.');\n${RIGHT}`,
      "import assert from 'node:assert';",
    );
    expect(passed).toBe(true);
    for (const { output } of results) expect(output).toEqual([expect.stringMatching(/^\.{1,3}$/)]);
  });
});
