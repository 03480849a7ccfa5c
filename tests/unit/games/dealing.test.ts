import { expect, test } from 'vitest';
import { machine } from '#lib/games/dealing/machine.ts';
import { setup } from '#lib/games/dealing/setup.ts';
import { deal } from '../../../src/cli/deal.ts';
import { drive, references } from './helpers.ts';

test.each(references('dealing'))('seed $seed deals what the Java deals', (java) => {
  expect(deal(java.seed).data).toEqual(java);
});

test('the machine prints the hands that the command prints', () => {
  for (let seed = 1; seed <= 30; seed++) {
    const { lines, states } = drive(machine, setup.start(seed, {}));
    expect(lines.slice(-4)).toEqual(deal(seed).lines.slice(1));
    expect(states.at(-1)).toBe('done');
  }
});

test('the machine takes one sort pass, or one player, a transition', () => {
  const { game, states } = drive(machine, setup.start(1, {}));
  const visits = (state) => states.filter((visited) => visited === state).length;
  expect(['shuffling', 'dealing', 'sorting', 'printing'].map(visits)).toEqual([
    game.passes,
    4,
    4,
    4,
  ]);
  expect(game.deck).toEqual([]);
});

test('the sort ends at the first pass that swaps nothing', () => {
  const { game, lines } = drive(machine, setup.start(1, {}));
  expect(game.passes).toBeLessThan(51);
  expect(lines.filter((line) => line.includes('swaps nothing'))).toEqual([
    `Pass ${game.passes} swaps nothing, so the sort is done.`,
  ]);
});
