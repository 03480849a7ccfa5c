import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { auditExercise } from '#lib/course/exercises/audit.ts';
import { buildExercise } from '#lib/course/exercises/build.ts';
import { checkoutChecker, overDisk } from '#lib/course/exercises/compile.ts';
import { Folder } from '#lib/course/exercises/folder.ts';
import { tryMutants } from '#lib/course/exercises/try-mutants.ts';
import { requestOf } from '#lib/debugger/exhibit.ts';
import { prepare } from '#lib/editor/prepare.ts';
import { markOf, testsPassed } from '#lib/marking/mark.ts';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import { openFailure } from '#lib/notebook/exercises/failure.ts';
import { summarise } from '#lib/notebook/exercises/verdict-text.ts';
import { open } from './support.ts';

mkdirSync('node_modules/.cache', { recursive: true });
const root = mkdtempSync('node_modules/.cache/write-tests-');
afterAll(() => rmSync(root, { recursive: true }));

const COUNTER = `export class Counter {
  private total = 0;
  add(n: number) { for (let left = n; left > 0; left--) this.total++; }
  read() { return this.total; }
  greet() { return 'Hello'; }
}`;
const HEAD = `import * as kit from 'faceup/tests';
import { Counter } from './counter.ts';
const { test, expectEqual, expectTrue, expectThrow } = kit;
const after = (...amounts) => { const c = new Counter(); for (const n of amounts) c.add(n); return c; };
`;
const TWICE = "test('twice', () => expectEqual('read()', after(1, 2).read(), 3));\n";
const NOTHING = "test('nothing', () => expectEqual('read()', after(0).read(), 0));\n";
const SPEC = {
  ...{ title: 'T', task: 'T', hints: [], subject: 'counter.ts' },
  rightAnswers: [{ edit: { Hello: 'Hi' }, choice: 'the greeting' }],
  mistakes: {
    forgetting: {
      hint: 'Add twice.',
      edit: { 'add(n: number) {': 'add(n: number) { this.total = 0;' },
    },
    looping: { hint: 'Add nothing.', edit: { 'left > 0': 'left !== 0 || n === 0' } },
  },
};

function write(name, spec = {}, files = {}) {
  const folder = `${root}/exercises/${name}`;
  mkdirSync(folder, { recursive: true });
  const usual = {
    exercise: `export const exercise = ${JSON.stringify({ ...SPEC, ...spec }, null, 1)};`,
    counter: COUNTER,
    starter: HEAD,
    solution: HEAD + TWICE + NOTHING,
  };
  for (const [file, text] of Object.entries({ ...usual, ...files }))
    writeFileSync(`${folder}/${file}.ts`, text);
  return new Folder(`${folder}/exercise.ts`);
}

const checker = await checkoutChecker();
let counter;
async function check(tests) {
  counter ??= buildExercise(write('counter'));
  return checkAnswer(await counter, HEAD + tests, checker);
}
const told = ({ failure }) => `${failure?.cause} ${failure?.message}`;

async function replay(exercise, code, line, failure) {
  const preparer = {
    sandbox: checker.sandbox,
    prepare: async (entry, files) => prepare(entry, overDisk(files)),
  };
  const { exhibit, step } = await openFailure(exercise, code, line, failure, preparer);
  const recording = await checker.sandbox.record(requestOf(exhibit, {}));
  return { error: recording.error, line: recording.siteAt(step).line };
}

test('a catch names its test and opens on the mistake, a miss gives its hint, and marking counts them', async () => {
  const verdict = await check(TWICE);
  expect(summarise(verdict)).toMatch(/^Your tests catch 1 of 2 mistakes/);
  expect(verdict).toMatchObject({
    passed: false,
    results: [
      { title: 'Catches forgetting', failure: null, line: 5, caught: { actual: { text: '2' } } },
      { title: 'Catches looping', failure: { kind: 'unmet', cause: 'Hint: Add nothing.' } },
    ],
  });
  expect(testsPassed(markOf(await counter, { code: '' }, verdict))).toBe(1);
  expect(await replay(await counter, HEAD + TWICE, 0, null)).toMatchObject({
    line: 5,
    error: { message: 'read(): expected 3, got 2' },
  });
});

test('a mistake that loops is caught, but not by a test that is merely long', async () => {
  expect((await check(NOTHING)).results[1].caught.kind).toBe('endless');
  const long = await check("test('long', () => { after(20_000, 0); });");
  expect(told(long.results[1])).toContain('“long” ran too long on it to tell');
});

test('a test that rejects a right answer is named with the open choice, and only the others count', async () => {
  const strict = `test('strict', () => {
    expectEqual('greet()', after().greet(), 'Hello');
    after(0);
  });`;
  const verdict = await check(TWICE + strict);
  expect(verdict.score).toEqual({ caught: 1, of: 2, tests: 2, rejected: 1 });
  const [rejection] = verdict.results;
  expect(told(rejection)).toMatch(/“strict” does not count.*leaves open the greeting/);
  const { error } = await replay(await counter, HEAD + TWICE + strict, 0, rejection.failure);
  expect(error.message).toBe('greet(): expected "Hello", got "Hi"');
  expect((await check(TWICE + NOTHING + strict)).passed).toBe(false);
});

test('tests that always fail, look inside or misuse the kit score nothing, and say why', async () => {
  const bodies = [
    ["expectTrue(false, 'No.')", 'fails on every right answer'],
    ["throw new Error('No.')", 'fails on every right answer'],
    ['for (;;) after(1)', 'does not finish'],
    ["expectTrue(!`${Counter}`.includes('n === 0'), 'No.')", 'source text'],
    ["expectEqual('total', after(1, 2)['total'], 3)", 'field total'],
    ["expectEqual('all', Object.values(after(1, 2)), [3])", 'field total'],
    ['try { after(1).total } catch {} after(0)', 'field total'],
    ["expectEqual('all', [...kit.fieldsOf(after(1, 2)).values()], [3])", 'private fields'],
    ['expectEqual(after(1, 2).read(), 3)', 'takes a label'],
    ["expectTrue('Sum', after(1, 2).read() === 3)", 'takes a condition'],
    ['expectThrow(() => after(1))', 'takes a label'],
  ];
  const tests = bodies.map(([body], n) => `test('${n}', () => { ${body}; });\n`);
  const { score, results } = await check(`${tests.join('')}test('waits', async () => after(0));`);
  expect(score).toMatchObject({ caught: 0, rejected: bodies.length + 1 });
  [...bodies.map(([, why]) => why), 'cannot wait'].forEach((why, n) =>
    expect(told(results[n])).toContain(why),
  );
});

test('a test may print the code under test, and keep a field of its own under a private name', async () => {
  const { score } = await check(`class Tally { total = 3; }
    test('own', () => { console.log(Counter, after(1)); expectEqual('read()', after(1, 2).read(), new Tally().total); });`);
  expect(score).toMatchObject({ caught: 1, rejected: 0 });
});

test('no tests score nothing, and nothing is carried from one version to the next', async () => {
  expect(summarise(await check(''))).toMatch(/^There are no tests yet/);
  const counting = `test('counts', () => {
    globalThis.seen = new Set(globalThis.seen).add(after(1, 2).read());
    expectEqual('Sums seen', globalThis.seen.size, 1);
  });`;
  expect((await check(counting)).score).toMatchObject({ caught: 0, rejected: 0 });
});

test.each([
  ["import '#lib/notebook/harness/trial.ts';", 'may not import trial.ts'],
  ["import './version-2.ts';", 'may not import version-2.ts'],
  ['null.x;', 'stopped before any test ran'],
  ['test(() => after(1));', 'a title and a function'],
  ["for (let n = 0; n < 200; n++) test('t', () => {});", 'over 100 tests'],
])('a file with %s is not run', async (text, message) => {
  expect((await check(TWICE + text)).problem.message).toContain(message);
});

test('a shuffle is neither passed nor caught by luck, and a sound sample counts', async () => {
  const { exercise, check } = await open('shuffling/test-shuffle');
  const code = `${exercise.starter.text}
    const after = (items, seed) => (shuffle(items, boundedPicker(seed)), items.join(' '));
    test('moves', () => expectEqual('Unmoved', after([1, 2, 3], 4096) === '1 2 3', false));
    test('repeats', () => expectEqual('Again', after([1, 2], 1), after([1, 2], 1)));
    test('samples', () => {
      const orders = Array.from({ length: 200 }, (_, n) => after([1, 2, 3], n * 7919));
      expectEqual('Orders', new Set(orders).size >= 6, true);
    });`;
  const { results } = await check(code);
  const [rejection, , random, unmoved] = results;
  expect(told(rejection)).toMatch(/“moves” does not count. It depends on luck/);
  expect((await replay(exercise, code, 0, rejection.failure)).error.message).toMatch(/^Unmoved/);
  expect(told(random)).toContain('“repeats” fails on it only by luck');
  expect(unmoved.caught.cause).toContain('“samples”');
});

test('a mistake with several forms is caught only when all of them are', async () => {
  const { exercise, check } = await open('pile/test-pile');
  const { results } = await check(`${exercise.starter.text}
    test('top', () => expectEqual('Top', Pile.of(cards('2C 3C')).takeTop(), card('2C')));`);
  expect(results[1].failure.message).toMatch(/comes in 3 forms, and your tests catch 2/);
});

test.each([
  ['weak', {}, { solution: HEAD + TWICE }, /exercise.ts:\d+: solution.ts does not catch "looping"/],
  [
    'strict',
    {},
    { solution: `${HEAD}test('hello', () => expectEqual('g', after().greet(), 'Hello'));` },
    /solution.ts:5: .*leaves open the greeting/,
  ],
  ['done', {}, { starter: HEAD + TWICE + NOTHING }, /starter.ts:1: This catches every mistake/],
  ['lonely', { rightAnswers: [] }, {}, /List a second right answer/],
  ['unlent', { mistakes: { a: { hint: 'H', sameAs: 'b' } } }, {}, /"sameAs" needs a subject/],
  ['garbled', { mistakes: { a: { hint: 'H', edit: { '= 0': '=' } } } }, {}, /does not compile/],
])('a broken task (%s) is told with file, line and remedy', async (name, spec, files, message) => {
  await expect(auditExercise(write(name, spec, files))).rejects.toThrow(message);
});

test('mutation changes the subject, and lists what the model tests miss', async () => {
  const sample = (all) => all.filter(({ name }) => /> becomes|this.total\+\+; is/.test(name));
  const spec = { mistakes: { looping: SPEC.mistakes.looping } };
  const solution = `${HEAD}test('ends', () => expectEqual('read()', after(0).read(), 0));`;
  const { tried, faults } = await tryMutants(write('mutated', spec, { solution }), { sample });
  expect(tried).toBe(2);
  expect(faults).toEqual([expect.stringMatching(/^Passes: .* > becomes </)]);
});
