import { expect, test } from 'vitest';
import { readLab, readSettings } from '#lib/course/labs/read.ts';
import { isSnapshot } from '#lib/notebook/labs/measure.ts';
import { ticks } from '#lib/notebook/labs/numbers.ts';

test('a lab that names a missing file stops the build, with the remedy', async () => {
  await expect(readLab('tests/fixtures/labs/stale')).rejects.toThrow(
    'tests/fixtures/labs/stale/lab.ts:1: There is no file "./measure.ts".',
  );
});

test('a lab starts only on settings that it offers', () => {
  const choices = [{ value: 'any' }, { value: 'weights' }, { value: 'yours', exercise: 'mine' }];
  const lab = { controls: [{ name: 'shuffle', choices }] };
  expect(readSettings(lab, 'shuffle=weights')).toEqual({ shuffle: 'weights' });
  expect(() => readSettings(lab, 'size=3')).toThrow('no control "size". Choose from: shuffle.');
  expect(() => readSettings(lab, 'shuffle=yours')).toThrow('Choose from: any, weights.');
});

test('only well-formed counts are taken from the sandbox', () => {
  const good = { trials: 1, progress: 1, entries: [['a', 1, 7]], failed: null };
  const faults = [{ trials: '1' }, { entries: [['a', -1, 7]] }, { entries: [['a', 1, {}]] }];
  expect(isSnapshot(good)).toBe(true);
  expect([null, ...faults.map((fault) => ({ ...good, ...fault }))].filter(isSnapshot)).toEqual([]);
});

test('an axis runs in round steps to just past its data', () => {
  expect(ticks(1535)).toEqual([0, 500, 1000, 1500, 2000]);
  expect(ticks(0.7)).toEqual([0, 0.2, 0.4, 0.6, 0.8]);
});
