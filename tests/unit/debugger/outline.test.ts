import { expect, test } from 'vitest';
import { partRows } from '#lib/debugger/reading/part-rows.ts';
import { read, readGame } from '../support/reading.ts';
import { PROGRAMS } from '../trace/fixtures.ts';

const DUEL = ['war', 1, { hands: 'KS 3H 8C / 5D 9D 4S' }];

test('a transition lists its guards and actions, opened into the lines that ran', async () => {
  const { outline } = await readGame(...DUEL);
  expect(outline(158)).toEqual([
    'guard isTie | false',
    '  War.isTie()',
    '  49 | 0 === null | returned false',
    'action printPrize | printed “K♠ beats 5♦: player one wins the duel.”',
    'action collect',
    '  War.collect()',
    '  75 | 0 === null | false',
    `  76 | true && "loser first" !== 'shuffled' | true`,
    '  77',
    '    War.#collectPair(winner = 0)',
    '    84',
    `    85 | "loser first" === 'loser first' | first = 1`,
    '    86 | 5♦ → player one’s hand',
    '    87 | K♠ → player one’s hand',
    ...['  -78', '  -79', '  -80'],
    'state collecting',
  ]);
});

test('a call opens under the line that made it', async () => {
  const { outline } = await readGame(...DUEL);
  expect(outline(197).slice(-10)).toEqual([
    'action turnUp',
    '  War.turnUp()',
    '  43 | one = 3♥ | 3♥ → table',
    '  44 | two = 9♦ | 9♦ → table',
    '  *45',
    '    higher(one = 3♥, two = 9♦, aces = "high")',
    '    38 | strength → 3 | strength → 9 | lead = -6',
    ...['    >39', '    40', '    41'],
  ]);
});

test('a deep recursion keeps its two ends', async () => {
  const { outline } = await read('function f(n) {\n  return n && f(n - 1);\n}\nf(3000);');
  expect(outline(2000)).toEqual([
    ...['(top level)()', '*4', '  ⋮ 1997 more calls of f', '  f(n = 1003)', '  *2'],
    ...['    f(n = 1002)', '    *2', '      f(n = 1001)', '      >2'],
  ]);
});

test('a line opens into its parts, with the code that ran and the arrow that was followed', async () => {
  const { reading, recording, parts } =
    await read(`class A { get n() { return 2; } f() { return 1; } g() { return 5; } }
class B extends A { next: any = null; f() { return 3; } }
const b = new B(); b.next = new B();
b.next.next = (b.n > 1 || b.f()) && b.f() + b.g();`);
  const [step] = recording.stepsAt(({ line, kind }) => line === 4 && kind === 'statement');
  const rows = partRows(reading, step, parts.get(step));
  const told = rows.filter(({ outcome }) => outcome !== '`b` is `B #1`');
  expect(told.map(({ outcome, ran }) => [outcome, ran?.text].filter(Boolean).join(': '))).toEqual([
    '`b.next` is `B #2`',
    '`b.n` is `2`: ran the getter A.n',
    '`b.n > 1` is `true`',
    '`b.n > 1 || b.f()` is `true`; `b.f()` is never worked out',
    '`b.f()` is `3`: ran B.f, which overrides A’s',
    '`b.g()` is `5`: ran A.g, which B inherits',
    '`b.f() + b.g()` is `8`',
    'that is `8`',
    '`B #2.next ← 8`',
  ]);
  expect(
    rows
      .at(-1)
      .pieces.map(({ text }) => text)
      .join(''),
  ).toBe('B #2.next = 8;');
  const held = rows.slice(0, 2).map(({ cell }) => recording.valueAt(cell, recording.timeOf(step)));
  expect(held.map(({ number }) => number)).toEqual([1, 2]);
});

test.each(PROGRAMS)(
  'each step of $name has a sentence, one running line and parts',
  async ({ files }) => {
    const { recording, reading, parts, sentence, outline } = await read(files);
    const stride = Math.ceil(recording.steps / 250);
    for (let step = 0; step < recording.steps; step += stride) {
      expect(sentence(step)).toMatch(/^[A-Z`].*\.$/s);
      const running = outline(step).filter((row) => row.trim().startsWith('>'));
      expect(running[0]?.trim().split(' ')[0]).toBe(`>${recording.siteAt(step).line}`);
      for (const { outcome } of partRows(reading, step, parts.get(step)))
        expect(outcome).not.toContain('ǂ');
    }
  },
);
