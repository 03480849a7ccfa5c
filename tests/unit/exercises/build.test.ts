import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { buildExercise } from '#lib/course/exercises/build.ts';
import { checkoutChecker } from '#lib/course/exercises/compile.ts';
import { Folder } from '#lib/course/exercises/folder.ts';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';

mkdirSync('node_modules/.cache', { recursive: true });
const root = mkdtempSync('node_modules/.cache/exercises-');
afterAll(() => rmSync(root, { recursive: true }));

const KIT =
  "import * as kit from '#lib/notebook/harness/kit.ts';\nimport * as answer from './solution.ts';";
const spec = (mistakes) =>
  `export const exercise = { title: 'T', task: 'T', hints: [],\nmistakes: ${JSON.stringify(mistakes)} };`;

function build(name, files) {
  const folder = `${root}/exercises/${name}`;
  mkdirSync(folder, { recursive: true });
  const usual = {
    exercise: spec({}),
    starter: 'export const n = 0;',
    solution: 'export const n = 1;',
    tests: `${KIT}\nkit.test('It is one', () => kit.expectEqual('n', answer.n, 1));`,
  };
  for (const [file, text] of Object.entries({ ...usual, ...files }))
    writeFileSync(`${folder}/${file}.ts`, text);
  return buildExercise(new Folder(`${folder}/exercise.ts`));
}

test.each([
  [
    'fails',
    { solution: 'export const n = 2;' },
    'tests.ts:3: The solution fails "It is one". n: expected 1, got 2. Mend',
  ],
  ['garbled', { solution: '\nexport const n = ;' }, 'solution.ts:2: Syntax error'],
  [
    'stale',
    { exercise: spec({ two: { edit: { '= 3': '= 2' } } }) },
    'exercise.ts:2: The mistake "two" edits "= 3", which solution.ts has 0 times.',
  ],
  [
    'harmless',
    { exercise: spec({ same: { edit: { '= 1': '= 2 - 1' } } }) },
    'exercise.ts:2: The mistake "same" passes every test.',
  ],
])(
  'an exercise that is broken (%s) stops the build with file, line and remedy',
  async (name, files, message) => {
    await expect(build(name, files)).rejects.toThrow(message);
  },
);

test('the kit tests a machine, an iterator and counted work', async () => {
  const exercise = await build('kinds', {
    solution: `import { createMachine } from 'xstate';
      export const machine = createMachine({ initial: 'a', states: { a: { on: { next: 'b' } }, b: {} } });
      export function* each(cards) { yield* cards; }
      export function last(cards) { return cards.at(-1); }`,
    tests: `${KIT}
      import { createActor } from 'xstate';
      kit.test('machine', () => {
        const actor = createActor(answer.machine).start();
        actor.send({ type: 'next' });
        kit.expectEqual('The state', actor.getSnapshot().value, 'b');
      });
      kit.testDeals('iterator', {}, (cards) => kit.expectEqual('All', answer.each(cards), cards));
      kit.testExamples('work', ['2C 3C 4C'], (cards) => kit.expectEqual('Steps', kit.countSteps(() => answer.last(cards)), 1));`,
  });
  const wrong = exercise.solution.text
    .replace("next: 'b'", "next: 'a'")
    .replace('yield* cards', 'for (;;) yield cards[0]')
    .replace('return cards.at(-1)', 'let card; for (card of cards); return card');
  const { results } = await checkAnswer(exercise, wrong, await checkoutChecker());
  expect(results.map(({ failure }) => failure.kind)).toEqual(['wrong', 'endless', 'wrong']);
});

test('the kit compares with a model, and shrinks inputs and calls to the fewest', async () => {
  const exercise = await build('models', {
    solution: `export const words = (text) => text.split(' ').filter(Boolean);
      export class Stack {
        #items = [];
        push(item) { return this.#items.push(item); }
        pop() { if (this.size === 0) throw new Error('Empty.'); return this.#items.pop(); }
        get size() { return this.#items.length; }
      }`,
    tests: `${KIT}
      kit.testModel('words', { text: kit.anyString() }, {
        answer: ({ text }) => answer.words(text),
        model: ({ text }) => text.match(/\\S+/g) ?? [],
      });
      class Model {
        items = [];
        push(item) { this.items.push(item); }
        pop() { return this.items.pop().valueOf(); }
        get size() { return this.items.length; }
      }
      kit.testCalls('stack', {
        answer: () => new answer.Stack(),
        model: () => new Model(),
        commands: { push: [kit.anyInteger(0, 99)] },
        calls: { pop: [] },
        observers: { size: (stack) => stack.size },
      });`,
  });
  const checker = await checkoutChecker();
  const failure = async (old, replacement) => {
    const code = exercise.solution.text.replace(old, replacement);
    const { results } = await checkAnswer(exercise, code, checker);
    return results.find((result) => result.failure).failure;
  };
  expect(await failure('.filter(Boolean)', '')).toMatchObject({
    given: 'text = ""',
    difference: '[0]: expected nothing, got ""',
  });
  expect(await failure('#items = []', 'static all = []; #items = Stack.all')).toMatchObject({
    given: 'Two new objects, a and b\na.push(0)',
    message: 'size of b, after call 1, a.push(0)',
  });
  expect((await failure("throw new Error('Empty.')", 'return')).given).toMatch(/b\na.pop\(\)$/);
  const capped = await failure('push(item) {', 'push(item) { if (this.size < 20)');
  expect(capped.given.split('\n').slice(1)).toEqual(Array(21).fill('a.push(0)'));
});

test('an exercise whose solution remembers its calls runs no case twice', async () => {
  const exercise = await build('stateful', {
    solution: 'let total = 0;\nexport const add = (n) => (total += n);',
    tests: `${KIT}
      kit.testInputs('A first sum', { n: kit.anyInteger(1, 9) }, ({ n }) => kit.expectEqual('The total', answer.add(n), n));`,
  });
  const { passed } = await checkAnswer(exercise, exercise.solution.text, await checkoutChecker());
  expect(passed).toBe(true);
});

test.each(['"./solution.ts"', "'./solution'", '"./solution.js"'])(
  'tests that import %s are run on the learner’s answer',
  async (written) => {
    const tests = `import { test, expectEqual } from "faceup/tests";
      import { n } from ${written};
      test('It is one', () => expectEqual('n', n, 1));`;
    const exercise = await build(`spelled-${written.length}-${written.at(-2)}${written.at(-3)}`, {
      tests,
    });
    const verdict = await checkAnswer(exercise, 'export const n = 2;', await checkoutChecker());
    expect(verdict.results[0].failure.actual.text).toBe('2');
  },
);
