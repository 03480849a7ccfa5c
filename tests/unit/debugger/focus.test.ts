import { expect, test } from 'vitest';
import { read, readGame } from '../support/reading.ts';

const DUEL = ['war', 1, { hands: 'KS 3H 8C / 5D 9D 4S' }];
const namesAt = ({ stack }, steps) => [...new Set(steps.map((step) => stack.frameAt(step).name))];

test('a duel is 20 presses, all in the game’s own rules, and Step back retraces them', async () => {
  const { recording, stops, move } = await readGame(...DUEL);
  const steps = stops(114, 213);
  expect([steps.length - 1, steps.at(-1)]).toEqual([20, 213]);
  expect(namesAt(recording, steps)).toEqual([
    ...['(machine)', 'War.isTie', 'War.collect', 'War.#collectPair', 'War.bothAreOut'],
    ...['War.someoneIsOut', 'War.isRepeating', 'War.startRound', 'War.turnUp', 'higher'],
  ]);
  expect(steps.slice(1).map((step) => move('back', step))).toEqual(steps.slice(0, -1));
});

test('Every step stops at all 99', async () => {
  const { stops } = await readGame(...DUEL, { focus: ['all'] });
  expect(stops(114, 213)).toHaveLength(100);
});

test('a solitaire move asks its rules once, and a dealt card is three presses', async () => {
  const game = await readGame('solitaire', 1, { moves: '0:1 1:6' });
  const [first, second] = game.recording.machine.plays;
  expect([game.stops(first, second).length - 1, game.stops(second).length - 1]).toEqual([16, 12]);
  const { recording, stops } = await readGame('dealing', 1, {});
  const [one, two] = recording.stepsAt(
    ({ file, line }) => line === 62 && recording.program.files[file].path.endsWith('game-rule.ts'),
  );
  expect(stops(one, two)).toHaveLength(4);
});

test.each([
  [['higher'], ['higher']],
  [['isTie'], ['isTie', 'War.isTie']],
  [
    ['-War', '+War.turnUp', '+strength'],
    ['War.turnUp', 'higher', 'strength'],
  ],
  [
    ['War.turnUp', 'moveTop', 'Pile.takeTop'],
    ['War.turnUp', 'moveTop', 'Pile.takeTop'],
  ],
  [['War.turnUp', 'Pile.takeTop'], ['War.turnUp']],
  [
    ['rules.ts', '-higher>strength'],
    ['opponent', 'higher'],
  ],
])('a figure’s focus %j stops in %j', async (focus, names) => {
  const { recording, stops } = await readGame(...DUEL, { focus });
  expect(namesAt(recording, stops(114, 213))).toEqual(['(machine)', ...names]);
});

test('from a step out of focus, stepping finishes that call first', async () => {
  const { recording, move } = await readGame(...DUEL);
  const { stack } = recording;
  const inside = recording
    .stepsAt(() => true)
    .find((step) => step > 114 && stack.frameAt(step).name === 'moveUnder');
  const next = move('into', inside);
  expect([stack.frameId(next), move('over', inside)]).toEqual([stack.frameId(inside), next]);
  expect(stack.frameAt(move('into', next)).name).toBe('War.#collectPair');
});

test('with no focus named, it is the learner’s own files, however they are reached', async () => {
  const { recording, stops } = await read({
    'main.ts': `import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import { key } from './key.ts';
bubbleSort([2, 1], key);`,
    'key.ts': 'export function key(n: number) { return n; }',
  });
  expect(namesAt(recording, stops())).toEqual(['(top level)', 'key']);
});
