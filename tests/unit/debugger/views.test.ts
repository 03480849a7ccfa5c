import { expect, test } from 'vitest';
import { nextHit } from '#lib/debugger/state/hits.ts';
import { findRefusal } from '#lib/card-kit/play/refusal.ts';
import { dispatchOf } from '#lib/debugger/views/dispatch.ts';
import { listedScopes } from '#lib/debugger/views/variable-rows.ts';
import { linesNear } from '#lib/debugger/views/source.ts';
import { preview } from '#lib/debugger/views/value-text.ts';
import { record, recordGame } from '../support/record.ts';

const stepOn = (recording, line) => recording.findStep(-1, 1, (site) => site.line === line);

test('only the calls that ended are said to have returned', async () => {
  const recording = await record(`const one = () => 1;
function outer() {
  one();
  return 2;
}
outer();`);
  const names = (step) => recording.stack.returnsBefore(step).map(({ frame }) => frame.name);
  expect(names(stepOn(recording, 4))).toEqual(['one']);
  expect(names(recording.lastStep)).toEqual(['outer']);
});

test('scopes are listed from the inside out, and a glimpse shows holes', async () => {
  const recording = await record(`const n = [1, , NaN];
function outer(n: number) {
  return () => {
    for (let i = 0; i < 1; i++) {
      console.log(n);
    }
  };
}
outer(2)();`);
  const step = stepOn(recording, 5);
  const scopes = listedScopes(recording, recording.stack.frameAt(step), recording.timeOf(step));
  expect(
    scopes.map(({ title, variables }) => [title, ...variables.map(({ name }) => name)]),
  ).toEqual([
    ['Block at line 4', 'i'],
    ['Closure: outer', 'n'],
    ['Top level of main.ts', 'n'],
  ]);
  expect(preview(recording, scopes[2].variables[0].value, recording.timeOf(step))).toBe(
    '[1, <empty>, NaN]',
  );
});

test('a method is traced up the hierarchy, and super is told from a lookup', async () => {
  const recording = await record(`class A { speak() { return 1; } }
class B extends A { speak() { return super.speak(); } }
class C extends B {}
new C().speak();`);
  const at = (line) => {
    const step = recording.findStep(recording.steps, -1, (site) => site.line === line);
    return dispatchOf(recording, recording.stack.frameAt(step), recording.timeOf(step));
  };
  expect(at(2)).toMatchObject({ path: ['C', 'B'], superFrom: null });
  expect(at(1)).toMatchObject({ path: ['C', 'B', 'A'], superFrom: 'B' });
});

test('a breakpoint on throws stops at caught ones, in both directions', async () => {
  const recording = await record('try {\n  throw null;\n} catch {}\nconsole.log(1);');
  const throwing = stepOn(recording, 2);
  expect(nextHit(recording, { kind: 'throw' }, 0, 1)).toBe(throwing);
  expect(nextHit(recording, { kind: 'throw' }, recording.lastStep, -1)).toBe(throwing);
  expect(nextHit(recording, { kind: 'throw' }, throwing, 1)).toBeNull();
});

test.each([
  ['0:1 1:8', 'Tableau.whyNotTake', 'if (card.rank !== top.rank - 1)'],
  ['1:8', 'Pile.whyNotGive', 'if (this.isEmpty())'],
  ['flip:2', 'Pile.whyNotFlip', "return 'Only a card in a column can be turned.';"],
  ['6:6', 'whyNotMove', 'if (source === target)'],
])('the refusal of %s is traced to %s', async (moves, method, condition) => {
  const recording = await recordGame('solitaire', 7, { moves });
  const { name, site } = recording.stack.frameAt(
    findRefusal(recording, recording.machine.plays.length - 1),
  );
  expect([name, recording.program.files[site.file].text.slice(site.start, site.end)]).toEqual([
    method,
    condition,
  ]);
});

test('the lines near two places are listed once each, in order, and within the file', () => {
  expect(linesNear([9, 1, 3], 1, 9)).toEqual([1, 2, 3, 4, 8, 9]);
});

test('a class is listed at the top level only if it has static fields', async () => {
  const recording = await record('class Card {}\nclass Deck { static made = 0; }\nDeck.made++;');
  const time = recording.timeOf(recording.lastStep);
  const [{ variables }] = listedScopes(
    recording,
    recording.stack.frameAt(recording.lastStep),
    time,
  );
  expect(variables.map(({ name, value }) => [name, preview(recording, value, time)])).toEqual([
    ['Deck', '{made: 1}'],
  ]);
});
