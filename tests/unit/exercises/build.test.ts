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
