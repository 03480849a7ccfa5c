import { expect, test } from 'vitest';
import { callsIn, narrowed } from '#lib/diagrams/sequence/calls.ts';
import { pictureOf } from '#lib/diagrams/sequence/picture.ts';
import { spanAt } from '#lib/diagrams/sequence/span.ts';
import { spell } from '#lib/diagrams/sequence/spell.ts';
import { faceOf } from '#lib/debugger/plugged.ts';
import { record, recordGame } from '../support/record.ts';
import { stepAt } from './steps.ts';

function draw(recording, step = recording.lastStep) {
  const { start, end } = spanAt(recording, step);
  const recognise = (value, time) => faceOf(recording, value, time);
  return pictureOf(callsIn(recording, start, end), step, (call) =>
    spell(recording, call, step, recognise),
  );
}

const COUNTER = `class Counter {
    n = 0;
    add(by) { by *= 2; this.n += by; return this.read(); }
    read() { return this.n; }
  }
  const counter = new Counter();
  counter.add(2) + counter.read();`;

test('a statement shows its calls, with the arguments given and the values returned', async () => {
  expect(draw(await record(COUNTER)).words).toEqual([
    'main.ts calls Counter #1: add(2), which returns 4.',
    'Counter #1 calls its own read(), which returns 4.',
    'main.ts calls Counter #1: read(), which returns 4.',
  ]);
});

test('narrowed to some functions, it keeps their calls from inside the others', async () => {
  const recording = await record(COUNTER);
  const { start, end } = spanAt(recording, recording.lastStep);
  const { calls, size } = narrowed(callsIn(recording, start, end), ['Counter.read']);
  expect([size, ...calls.map(({ frame }) => frame.name)]).toEqual([
    3,
    'Counter.read',
    'Counter.read',
  ]);
});

test('the running call is marked, and no value shows before it is returned', async () => {
  const recording = await record(COUNTER);
  const { messages } = draw(recording, stepAt(recording, 'return this.n'));
  expect(messages.map(({ when, result }) => when + result)).toEqual(['past', 'present', 'future']);
});

test('going to a call makes it the running one', async () => {
  const recording = await recordGame('war', 7);
  const { messages } = draw(recording, stepAt(recording, 'this.#pot.putOnTop'));
  const calls = messages.filter(({ points }) => points.length > 0);
  expect(calls.length).toBeGreaterThan(5);
  for (const { text, step } of calls) {
    expect(draw(recording, step).messages.find(({ when }) => when === 'present').text).toBe(text);
  }
});

test('a transition at rest shows the calls that led there, with repeats folded', async () => {
  const recording = await recordGame('war', 7);
  const { messages, words } = draw(recording, recording.machine.rests[1]);
  expect(words).toContainEqual(expect.stringMatching(/^machine\.ts calls War #\d+: deal\(\)\.$/));
  expect(words).toContainEqual(expect.stringMatching(/^\d+ more calls under War/));
  expect(messages.length).toBeLessThan(40);
  expect(messages.every(({ when }) => when === 'past')).toBe(true);
});

test.each([
  'function down(n) { if (n) down(n - 1); } down(2500);',
  'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } fib(22);',
])('a huge tree of calls stays short, and keeps the running one: %s', async (source) => {
  const recording = await record(source);
  const { messages } = draw(recording, recording.lastStep - 1);
  expect(messages.length).toBeLessThan(50);
  expect(messages.filter(({ when }) => when === 'present')).toHaveLength(1);
});

test('a call that throws returns nothing', async () => {
  const recording = await record(
    'function no() { throw 1; } function f() { try { no(); } catch { return 2; } } f();',
  );
  expect(draw(recording).messages.map(({ text, result }) => text + result)).toEqual([
    'f() → 2',
    'no()',
  ]);
});
