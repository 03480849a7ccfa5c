import { expect, test } from 'vitest';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { runLab } from './support.ts';

const CHAPTER = 'content/05-sets-and-trees/13-trees';
const SOLUTION = readFromDisk(`${CHAPTER}/exercises/search-tree/solution.ts`).replace(
  './given.ts',
  `./${CHAPTER}/exercises/search-tree/given.ts`,
);

const work = (series, settings, answer?) =>
  runLab(`${CHAPTER}/labs/work`, { largest: '520', ...settings }, { series, answer });

/** How many times the work grows between 104 cards and 416. */
async function growth(series, settings, answer?): Promise<number> {
  const { plot, fault } = await work(series, settings, answer);
  expect(fault).toBeNull();
  const at = (size) => plot.lines[0].marks.find(({ x }) => x === size).value;
  return at(416) / at(104);
}

const GROWTH = {
  constant: [1, 1],
  logarithmic: [1.1, 1.6],
  linear: [2, 4.2],
  quadratic: [15, 16.5],
};

test.each([
  ['plain', 'add', 'shuffled', 'each', 'constant'],
  ['plain', 'find', 'shuffled', 'each', 'linear'],
  ['sorted', 'find', 'shuffled', 'each', 'logarithmic'],
  ['sorted', 'add', 'shuffled', 'each', 'linear'],
  ['sorted', 'add', 'sorted', 'each', 'logarithmic'],
  ['tree', 'find', 'shuffled', 'each', 'logarithmic'],
  ['tree', 'add', 'shuffled', 'each', 'logarithmic'],
  ['tree', 'find', 'sorted', 'each', 'linear'],
  ['tree', 'add', 'sorted', 'total', 'quadratic'],
])('%s, to %s a %s deal (%s), is %s', async (series, job, deal, show, name) => {
  const times = await growth(series, { job, deal, show });
  expect(times).toBeGreaterThanOrEqual(GROWTH[name][0]);
  expect(times).toBeLessThanOrEqual(GROWTH[name][1]);
});

test('a learner’s recursive tree is measured to the bottom of a sorted deal', async () => {
  expect(await growth('yours', { deal: 'sorted' }, SOLUTION)).toBeCloseTo(4, 0);
});

test('a tree that loses cards is not plotted as a fast one', async () => {
  const { fault } = await work('yours', {}, SOLUTION.replace('node.left = ', ''));
  expect(fault).toContain('was added, but find does not return it');
});
