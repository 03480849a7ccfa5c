import { expect, test } from 'vitest';
import { position } from '#lib/cards/notation.ts';
import { machine } from '#lib/games/war/machine.ts';
import { setup } from '#lib/games/war/setup.ts';
import { machine as short } from '../../../content/02-pile-and-war/06-war/programs/short/machine.ts';
import { drive } from './helpers.ts';

test.each([1, 2, 3, 61])('the lesson’s short War ends seed %i as the full game does', (seed) => {
  const start = setup.start(seed, {});
  const { hands, pot } = drive(machine, start).game;
  const { game } = drive(short, start);
  expect(position([game.one, game.two, game.pot])).toBe(position([...hands, pot]));
});

test('the short War keeps the source’s flaw: player two wins what should be a draw', () => {
  const start = setup.start(1, { hands: '9C 2C / 9D 5D' });
  expect([short, machine].map((one) => drive(one, start).states.at(-1))).toEqual([
    'twoWins',
    'draw',
  ]);
});
