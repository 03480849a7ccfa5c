import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runLab } from './support.ts';

const CHAPTER = 'content/05-sets-and-trees/12-hashing';
const answerIn = (file) =>
  readFileSync(`${CHAPTER}/exercises/${file}`, 'utf8').replace('../../', `./${CHAPTER}/`);
const lookUps = (set, answer) => runLab(`${CHAPTER}/labs/look-ups`, { set }, { answer });
const positions = (series, cards, answer) =>
  runLab(`${CHAPTER}/labs/positions`, { cards }, { series, answer });
const atLargest = ({ plot }) => plot.lines.map(({ marks }) => marks.at(-1).value);

test('each card that a look-up passes costs the same, so the hashes rank as their buckets do', async () => {
  const [zero, suit, rank, both] = atLargest(await lookUps('ours'));
  // A bucket of n cards makes a look-up pass (n - 1) / 2 others, on average.
  const aCard = (rank - both) / 1.5;
  expect(aCard).toBeGreaterThan(0);
  expect([suit, zero]).toEqual([both + 6 * aCard, both + 25.5 * aCard]);
});

test('in four buckets, the best hash is no better than the suit', async () => {
  const [, suit, , both] = atLargest(await lookUps('four'));
  expect(both).toBeGreaterThanOrEqual(suit);
});

test.each([
  ['methods', answerIn('card-set/solution.ts')],
  ['linked buckets', answerIn('card-set/other.ts')],
  [
    'has as a field',
    answerIn('card-set/solution.ts').replace(
      'has(card: Card): boolean {',
      'has = (card: Card): boolean => {',
    ),
  ],
])('a learner’s set with %s is measured', async (_, answer) => {
  const [zero, suit, rank, both] = atLargest(await lookUps('yours', answer));
  expect([zero > suit, suit > rank, rank > both, both > 0]).toEqual([true, true, true, true]);
});

test.each([
  ['false', 'cannot find'],
  ['true', 'before it is added'],
])('a set that always says %s gets no line', async (says, fault) => {
  const answer = answerIn('card-set/starter.ts').replace('return false', `return ${says}`);
  const lab = await lookUps('yours', answer);
  expect(lab.fault).toContain(fault);
  expect(lab.plot.lines.flatMap(({ marks }) => marks)).toEqual([]);
});

test('a hash that is always 0 compares half of the positions', async () => {
  const lab = await positions('yours', '6', answerIn('position-hash/starter.ts'));
  expect(atLargest(lab)).toEqual([250.5]);
});

test('a hash that uses chance gets no line', async () => {
  const answer = 'export const hashOf = () => Math.floor(Math.random() * 1000);';
  expect((await positions('yours', '6', answer)).fault).toContain('its hash changed');
});

test('the sum of a hand is poor with six cards, and about as good as ours with 52', async () => {
  const cost = async (series, cards) => atLargest(await positions(series, cards))[0];
  const [withSix, withAll] = [await cost('mixed', '6'), await cost('mixed', '52')];
  expect(Math.max(withSix, withAll)).toBeLessThan(2);
  expect(await cost('sum', '6')).toBeGreaterThan(5 * withSix);
  expect(await cost('sum', '52')).toBeLessThan(1.1 * withAll);
  expect(await cost('size', '52')).toBeGreaterThan(4 * withAll);
});
