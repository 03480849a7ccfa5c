import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import manifest from '../../../package.json';
import { references } from '../games/helpers.ts';
import { install } from './install.ts';

const { faceup, start } = install();
const json = async (...args) => JSON.parse((await faceup(...args, '--json')).stdout);
const negative = (name) => references(name).find((game) => game.seed === -1);

test('each game prints its JSON and nothing else, for a negative seed too', async () => {
  const solitaire = negative('solitaire');
  expect(await json('deal', '--seed=-1')).toEqual(negative('dealing'));
  expect(await json('war', '--seed', '-1')).toEqual(negative('war'));
  expect(await json('solitaire', '--seed=-1', '--moves', solitaire.moves.join(' '))).toEqual({
    ...solitaire,
    won: false,
  });
});

test('a seed that was picked is shown, and replays the game', async () => {
  const { stdout } = await faceup('deal');
  expect((await faceup('deal', '--seed', /^Seed (\d+)/.exec(stdout)[1])).stdout).toBe(stdout);
});

test('War prints every duel and war with the counts', async () => {
  const { stdout } = await faceup(
    'war',
    '--seed=1',
    '--aces=low',
    '--hands',
    '9C 2C / 9D 5D 3D KD',
  );
  expect(stdout.split('\n')).toEqual([
    'Seed 1, aces low',
    'Player one holds 9♣ 2♣. Player two holds 9♦ 5♦ 3♦ K♦.',
    'Round 1: player one (2 cards) turns up 9♣, player two (4 cards) 9♦.',
    'A tie means war! The pot now holds 5 cards.',
    'Player two wins the game after 1 round, holding 1 card; 5 stay in the pot.',
    '',
  ]);
});

test('statistics start from seed 1', async () => {
  expect(await json('war', '--games', '3')).toEqual({
    games: 3,
    wins: [2, 1],
    draws: 0,
    endless: 0,
    rounds: { total: 451, median: 150, min: 82, max: 219 },
  });
});

test('solitaire prints why a move was refused, and the table', async () => {
  const { status, stdout } = await faceup('solitaire', '--seed=1', '--moves=6:2');
  expect(status).toBe(0);
  expect(stdout).toContain('A foundation starts with an ace, not 5♥.');
  expect(stdout).toContain(' 7  Column 2      (1 face down) 2♠\n');
});

test('--help and --version succeed', async () => {
  expect(await faceup('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(await faceup('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('solitaire'),
  });
});

test.each([
  ['deal --seed=abc', '"abc"'],
  ['deal --seed', '--seed'],
  ['deal --colour', '--colour'],
  ['deal twice', '"twice"'],
  ['poker', '"poker" is not a command'],
  ['war --aces=wild', '"wild"'],
  ['war --hands=2C/2c --json', '"2c"'],
  ['war --games=0', '"0"'],
  ['war --games=2 --seed=9007199254740991', '9007199254740991'],
  ['solitaire --moves=0:13', '"0:13"'],
  ['serve --port=70000', '"70000"'],
  ['serve --host=', '--host'],
  ['serve', 'not built'],
])('faceup %s exits with 2 and one line that holds %s', async (line, named) => {
  const { status, stdout, stderr } = await faceup(...line.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(named)]);
});

test('a closed pipe is no error', async () => {
  const child = start('war', '--seed=99974');
  child.stdout.destroy();
  const [[status], stderr] = await Promise.all([once(child, 'close'), text(child.stderr)]);
  expect([status, stderr]).toEqual([0, '']);
});
