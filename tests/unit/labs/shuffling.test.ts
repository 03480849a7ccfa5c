import { expect, test } from 'vitest';
import { readTask } from '#lib/course/labs/read.ts';
import { requestOf } from '#lib/debugger/exhibit.ts';
import { exhibitOf } from '#lib/notebook/labs/code.ts';
import { substitution } from '#lib/notebook/labs/built-lab.ts';
import { runLab, sandbox } from './support.ts';

const LABS = 'content/01-dealing/03-shuffling/labs';
const paths = (settings, options) => runLab(`${LABS}/paths`, settings, options);
const yours = (body) =>
  paths({ shuffle: 'yours' }, { answer: `export function shuffle(items, pick) {\n${body}\n}` });
const pathCounts = ({ plot }) =>
  Object.fromEntries(plot.marks.map(({ label, text }) => [label, parseInt(text)]));

const replay = readTask(`${LABS}/common/replay/main.ts`).program;

/** The cards after the shuffle that a mark opens. */
async function opened(run, { trial }) {
  const task = { input: run.open(trial).input };
  const { output } = await sandbox.run({ program: replay, maxSteps: 1000, task });
  return output[1].split(/ +/).slice(1);
}

test('swapping three cards with any position gives three orders 4 paths in 27, and three 5', async () => {
  const run = await paths();
  expect(pathCounts(run)).toEqual({ 123: 4, 132: 5, 213: 5, 231: 5, 312: 4, 321: 4 });
  expect(await opened(run, run.plot.marks[3])).toEqual(['2♣', '3♣', 'A♣']);
});

test('with four cards, the orders have from 8 to 15 paths in 256', async () => {
  const run = await paths({ size: '4' });
  const counts = pathCounts(run);
  expect(run.counts.trials).toBe(256);
  expect(counts).toMatchObject({ 4123: 8, 4231: 8, 2143: 15 });
  expect([Math.min(...Object.values(counts)), Math.max(...Object.values(counts))]).toEqual([8, 15]);
});

test('weights from 1 to 3 favour the order that the cards came in', async () => {
  expect(Object.values(pathCounts(await paths({ shuffle: 'weights' })))).toEqual([
    10, 4, 4, 4, 4, 1,
  ]);
});

test.each(['fisher-yates', 'hat'])('%s has one path to each order', async (shuffle) => {
  expect(Object.values(pathCounts(await paths({ shuffle, size: '4' })))).toEqual(Array(24).fill(1));
});

test('paths of different lengths are weighed by their chances', async () => {
  const { plot } = await yours('if (pick(2) === 1 && pick(3) < 3) items.reverse();');
  expect(plot.marks.at(0)).toMatchObject({ value: 0.5, text: '1 of 4' });
  expect(plot.marks.at(-1)).toMatchObject({ value: expect.closeTo(0.5), text: '3 of 4' });
});

test.each([
  ['if (pick(3) === 2) throw new Error("no");', /\(answer.ts, line 2\)\. Error: no$/, '2'],
  ['items.pop();', /lost, added or repeated a card/, ''],
  ['pick(0);', /pick\(0\) has nothing to pick from/, ''],
  ['items.forEach(() => pick(1000));', /over a million paths/, ''],
  ['for (;;) {}', /Is there a loop that does not end\?/, undefined],
])('an answer that says %s is explained', async (body, words, failed) => {
  expect(await yours(body)).toMatchObject({ fault: expect.stringMatching(words), failed });
});

test('each mark opens the deal that it counted, even if the shuffle calls Math.random', async () => {
  const folder = `${LABS}/positions`;
  const { lab } = await import(/* @vite-ignore */ `/${folder}/lab.ts`);
  const code = `export function shuffle(items) {
    items.unshift(...items.splice(Math.floor(Math.random() * items.length), 1));
  }`;
  const run = await runLab(folder, { shuffle: 'yours', deals: '1000' }, { answer: code });
  const answer = { 'answer.ts': code, ...substitution({ lab, folder }, 'answer.ts', {}) };
  const own = async () => ({ default: { program: replay } });
  const kit = { lab, folder, programs: { [lab.programs[0]]: { own } } };
  const compilers = async () => ({
    prepareProgram: (entry, overlay) => readTask(entry, { overlay }),
  });
  const firsts = run.plot.marks.filter(({ label }) => label.endsWith(' position 1'));
  expect(firsts.filter(({ trial }) => !trial)).toEqual([]);
  for (const { label, trial } of [firsts[3], firsts[20], firsts[51]]) {
    const exhibit = await exhibitOf(kit, { answer }, run.open(trial), trial.example, compilers);
    const { output } = await sandbox.run(requestOf(exhibit, {}));
    expect(`${output[1].split(/ +/)[1]} to position 1`).toBe(label);
  }
});

test('the walk of every path says that it cannot steer Math.random', async () => {
  expect((await yours('if (Math.random() < 0.5) items.reverse();')).conditions).toContain(
    'Math.random',
  );
  expect((await paths()).conditions).not.toContain('Math.random');
});

test('a fair shuffle strays from 1 as chance does, and swapping with any further', async () => {
  const stray = async (shuffle) => {
    const run = await runLab(`${LABS}/positions`, { shuffle });
    const { measured, known } = run.figures['Typical distance from 1×'];
    const cell = run.plot.marks[52 * 13 + 40];
    expect([cell.label, (await opened(run, cell))[40]]).toEqual(['A♦ to position 41', 'A♦']);
    return measured / known.text;
  };
  expect(await stray('fisher-yates')).toBeCloseTo(1, 1);
  expect(await stray('any')).toBeGreaterThan(2);
});

test('two of 52 weights from 1 to 1000 tie in 74.06% of deals', async () => {
  const { figures } = await runLab(`${LABS}/positions`, { shuffle: 'weights', deals: '3000' });
  const { measured, known } = figures['Deals in which two weights tie'];
  expect(known.text).toBe('74.06%');
  expect(Math.abs(parseFloat(measured) - 74.06)).toBeLessThan(2.5);
});

test('a fair shuffle deals the hand patterns at their exact rates', async () => {
  const { plot } = await runLab(`${LABS}/patterns`, { shuffle: 'fisher-yates' });
  expect(plot.marks.slice(0, 5).map(({ label, expected }) => `${label} ${expected.text}`)).toEqual([
    '4-4-3-2 21.5512%',
    '5-3-3-2 15.5168%',
    '5-4-3-1 12.9307%',
    '5-4-2-2 10.5797%',
    '4-3-3-3 10.5361%',
  ]);
  for (const { value, expected } of plot.marks) {
    expect(Math.abs(value - expected.value)).toBeLessThan(0.008);
  }
});
