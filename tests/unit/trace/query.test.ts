import { expect, test } from 'vitest';
import { findChange } from '#lib/trace/query/changes.ts';
import { stepBackOver, stepOut, stepOver } from '#lib/trace/query/stepping.ts';
import { valueText } from '#lib/trace/query/values.ts';
import { record, recordGame } from '../support/record.ts';

const DOUBLE = `function double(n: number) {
  const twice = n * 2;
  return twice;
}
const suit = 'clubs';
const eight = double(4);
console.log(eight);`;

const lines = (recording) =>
  Array.from({ length: recording.steps }, (_, step) => recording.siteAt(step).line);

function shown(recording, step) {
  const own = recording.variables.own(recording.stack.frameAt(step), recording.timeOf(step));
  return Object.fromEntries(own.map(({ name, value }) => [name, valueText(value)]));
}

test('a step is the moment before a statement runs', async () => {
  const recording = await record(DOUBLE);
  expect(lines(recording)).toEqual([5, 6, 2, 3, 7, 7]);
  expect(recording.stack.at(3).map(({ name }) => name)).toEqual(['double', '(top level)']);
  expect(shown(recording, 2)).toEqual({ n: '4' });
  expect(shown(recording, 3)).toEqual({ n: '4', twice: '8' });
  expect(recording.stack.returnsBefore(4)).toMatchObject([{ frame: { name: 'double' }, value: 8 }]);
  expect([4, 5].map((step) => recording.printedBy(step))).toEqual([0, 1]);
});

test('over skips a call, out leaves it, and back over undoes over', async () => {
  const recording = await record(DOUBLE);
  expect(stepOver(recording, 1)).toBe(4);
  expect(stepOut(recording, 2)).toBe(4);
  expect(stepBackOver(recording, 4)).toBe(1);
  expect(stepBackOver(recording, 2)).toBe(1);
});

test('a change is laid at the line that made it, not the last line it called', async () => {
  const recording = await record(DOUBLE);
  const { cell } = recording.variables.find(
    recording.stack.frameAt(5),
    'eight',
    recording.timeOf(5),
  );
  expect(findChange(recording, cell, 5, -1)).toBe(1);
  expect(findChange(recording, cell, 0, 1)).toBe(1);
  expect(findChange(recording, cell, 1, 1)).toBeNull();
});

test('a slot changes when the elements shift through it', async () => {
  const recording = await record('const a = [1, 2, 3];\na.push(4);\na.shift();\na.push(5);');
  const array = recording.variables.find(
    recording.stack.frameAt(4),
    'a',
    recording.timeOf(4),
  ).value;
  expect(recording.heap.entries(array, recording.timeOf(4)).map(({ value }) => value)).toEqual([
    2, 3, 4, 5,
  ]);
  expect(findChange(recording, { array, index: 1 }, 4, -1)).toBe(2);
});

test('the machine’s history holds each guard tried and each state entered', async () => {
  const recording = await recordGame('war', 1, { hands: '9C 2C / 9D 5D 3D KD' });
  const { machine } = recording;
  expect(recording.error).toBeNull();
  expect(machine.rests.map((step) => machine.positionAt(step).active[0])).toEqual([
    'idle',
    'dealing',
    'revealing',
    'war.staking',
    'won',
  ]);
  const { guards } = machine.positionAt(recording.lastStep);
  expect(guards.map(({ edge, passed }) => [machine.chart.edges[edge].guard, passed])).toEqual([
    ['someoneIsOut', true],
    ['bothAreOut', false],
    ['someoneIsOut', true],
  ]);
  expect(machine.entriesTo('war')).toHaveLength(1);
});
