import { expect, test } from 'vitest';
import { Sandbox } from '#lib/sandbox/sandbox.ts';
import { watch } from '#lib/sandbox/watch.ts';
import { readPath } from '#lib/trace/query/path.ts';
import { gameRequest, requestFor, sandbox } from '../support/record.ts';

const PILE = `class Pile {
  #cards = [{ rank: 9 }, { rank: 2 }];
  looks = 0;
  get size() { return this.#cards.length; }
  get counted() { return ++this.looks; }
  take(i: number) {
    return this.#cards.splice(i, 1)[0];
  }
}
const names = new Map([['a', 1]]), sparse = [1, , 3], word = 'ace', key = 'looks';
const box = { get lazy() { return 1; }, nothing: undefined };
const pile = new Pile();
pile.take(1);
pile.take(0);`;

async function open(source, line) {
  const request = typeof source === 'string' ? requestFor(source) : source;
  const recording = await sandbox.record(request);
  const steps = recording.stepsAt((site) => site.line === line);
  async function texts(expressions, at = steps, options) {
    const answers = await watch(sandbox, request, recording, expressions, at, options);
    return answers.map((row) => row.map(({ text }) => text));
  }
  return { recording, steps, texts };
}

const { recording, steps, texts } = await open(PILE, 7);
const read = (path) => readPath(recording, recording.stack.frameAt(steps[0]), path, steps[0]);

test.each([
  ['i', '1'],
  ['this', 'Pile #4'],
  [' this . #cards[ 0 ].rank ', '9'],
  ['this.#cards[i]?.rank', '2'],
  ['this.#cards.length', '2'],
  ['pile[key]', '0'],
  ['pile["looks"]', '0'],
  ['names.size', '1'],
  ['sparse[1]', 'undefined'],
  ['sparse[sparse.length]', 'undefined'],
  ['word[i]', '"c"'],
  ['word.length', '3'],
  ['box.nothing', 'undefined'],
])('%s is read from the history', (path, text) => {
  expect(read(path)?.text).toBe(text);
});

test.each([
  'i + 1',
  'this.size',
  'box.lazy',
  'pile.take',
  'Math',
  'box.nothing.x',
  'i[',
  'i[0',
  '',
])('"%s" is more than the history knows', (expression) => expect(read(expression)).toBeNull());

test('getters, calls and operators are evaluated at each step, in any order', async () => {
  const expressions = ['this.size', 'i', '`i=${i}`', 'this.#cards.map((card) => card.rank)'];
  expect(await texts(expressions, steps.toReversed())).toEqual([
    ['1', '2'],
    ['0', '1'],
    ['"i=0"', '"i=1"'],
    ['[9]', '[9, 2]'],
  ]);
});

test('a watch that would change the program says so, and its neighbours never see it', async () => {
  const changers = ['this.counted', 'i = 5', 'this.#cards.pop()', 'names.clear()', '`${i++}`'];
  const answers = await texts([...changers, 'this.looks + this.size + names.size + i']);
  expect(answers.pop()).toEqual(['4', '2']);
  expect(new Set(answers.flat())).toEqual(new Set(['not evaluated: it would change the program']));
});

test('a watch that throws, or cannot be read, has that as its text', async () => {
  expect(await texts(['missing', 'i +', 'JSON.parse("")'], [steps[0]])).toEqual([
    ['throws ReferenceError: missing is not defined'],
    [expect.stringMatching(/^Syntax error: /)],
    [expect.stringMatching(/^throws SyntaxError: /)],
  ]);
});

test('an outer frame answers plain paths only', async () => {
  const frame = recording.stack.at(steps[0])[1];
  expect(await texts(['pile.looks', 'pile.size'], [steps[0]], { frame })).toEqual([
    ['0'],
    [expect.stringContaining('an outer frame')],
  ]);
});

test('the last step can be asked about, whether the run ended, threw or hit its limit', async () => {
  const sources = [
    'const n = 2;',
    'function f(n) { return n ? f(n - 1).x.y : 0; }\nf(1);',
    requestFor('let n = 0;\nfor (;;) n++;', { maxSteps: 7 }),
  ];
  const answers = [];
  for (const source of sources) {
    const { recording, texts } = await open(source);
    answers.push((await texts(['n * 10'], [recording.lastStep]))[0][0]);
  }
  expect(answers).toEqual(['20', '10', '20']);
});

test('where a machine rests, a watch sees its context', async () => {
  const { recording, texts } = await open(await gameRequest('war', 1, { hands: '9C / 2D' }));
  expect(await texts(['typeof context'], [recording.lastStep])).toEqual([['"object"']]);
});

test('a watch that hangs costs only itself its answers', async () => {
  const hangsOnSpin = new Sandbox((request, listener) => {
    const spins = request.questions.some(({ expression }) => expression === 'spin()');
    if (!spins) return sandbox.spawn(request, listener);
    queueMicrotask(() => listener.failed('memory', ''));
    return () => {};
  });
  const answers = await watch(
    hangsOnSpin,
    requestFor(PILE),
    recording,
    ['spin()', '-i'],
    [steps[0]],
  );
  expect(answers.flat().map(({ text }) => text)).toEqual([
    'not evaluated: it takes too long',
    '-1',
  ]);
});

test('looking never changes the run', async () => {
  const source = `function* deal() { yield 1; yield 2; }
const cards = deal(), values = [1, 2].values(), pattern = /a/g, when = new Date(0);
let n = 0;
const count = () => n++;
const all = () => [cards.next().value, values.next().value, pattern.test('a'), +when, n, Math.random()];
const seen = all().join();`;
  const { recording, steps, texts } = await open(source, 6);
  const looks = [
    'cards.next()',
    'values.next()',
    'pattern.test("a")',
    'when.setTime(5)',
    'count()',
  ];
  const answers = await texts(
    [...looks, 'Math.random()', 'seen + ""'],
    [steps[0], recording.lastStep],
  );
  expect(answers.at(-1)[1]).toBe((await texts(['seen'], [recording.lastStep]))[0][0]);
  expect(answers.at(-1)[1]).toMatch(/^"1,1,true,0,0,0\.\d+"$/);
});
