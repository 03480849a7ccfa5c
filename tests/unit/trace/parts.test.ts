import { expect, test } from 'vitest';
import { isTelling } from '#lib/trace/query/parts.ts';
import { allParts, expectSameWithParts } from '../support/parts.ts';
import { gameRequest, requestFor, sandbox } from '../support/record.ts';
import { PROGRAMS } from './fixtures.ts';

/** The parts of the last statement that ran on the last line, as `text → value`. */
async function partsOf(source) {
  const request = requestFor(source);
  const recording = await sandbox.record(request);
  const line = source.split('\n').length;
  const [step] = recording.stepsAt((site) => site.line === line && site.kind === 'statement');
  const parts = (await allParts(request, recording)).get(step);
  return parts.filter(isTelling).map(({ text, value }) => `${text} → ${value}`);
}

test.each([
  [
    'const hand = [4, 9];\nconst best = hand.length > 1 && Math.max(hand[0], hand[1]) + 1;',
    ...['hand → Array #1', 'hand.length → 2', 'hand.length > 1 → true', 'hand → Array #1'],
    ...['hand[0] → 4', 'hand → Array #1', 'hand[1] → 9', 'Math.max(hand[0], hand[1]) → 9'],
    'Math.max(hand[0], hand[1]) + 1 → 10',
    'hand.length > 1 && Math.max(hand[0], hand[1]) + 1 → 10',
  ],
  [
    'new Set([1, 2]), new Map([[1, 2]]), 0;',
    'new Set([1, 2]) → Set {1, 2}',
    'new Map([[1, 2]]) → Map {1 → 2}',
    'new Set([1, 2]), new Map([[1, 2]]) → Map {1 → 2}',
    'new Set([1, 2]), new Map([[1, 2]]), 0 → 0',
  ],
  ['let n = 0;\nconst a = n && n++;', 'n → 0', 'n && n++ → 0'],
  ['let n = 1;\nconst a = n++ + n++;', 'n++ → 1', 'n++ → 2', 'n++ + n++ → 3'],
  ['let total = 3, n = 4;\ntotal += n;', 'total → 3', 'n → 4', 'total += n → 7'],
  ['const a: any = null;\nconst b = a?.b.c(a);', 'a → null', 'a?.b.c(a) → undefined'],
  [
    'const twice = (n) => 2 * n;\n[1].map(twice).length;',
    '[1].map(twice) → [2]',
    '[1].map(twice).length → 1',
  ],
  ['const x = -1;\nconst o = { x, y: typeof nobody };', 'x → -1', 'typeof nobody → "undefined"'],
  [
    'class Link { next = null; }\nlet p = new Link();\np.next = p = new Link();',
    ...['p → Link #1', 'new Link() → Link #2', 'p = new Link() → Link #2'],
    'p.next = p = new Link() → Link #2',
  ],
  [
    'let n = 0;\nconst o = { get up() { return ++n; } };\nconst a = o.up + o.up;',
    ...['o → Object #1', 'o.up → 1', 'o → Object #1', 'o.up → 2', 'o.up + o.up → 3'],
  ],
  ['const f = (n = [7].length) => n;\nconst a = f();', 'f() → 1'],
  [
    'const f = async () => 2;\nconst a = (await f()) * 3;',
    'f() → Promise {}',
    'await f() → 2',
    '(await f()) * 3 → 6',
  ],
  ['const a: any = { b: null };\nconst c = a.b.c + 1;', 'a → Object #1', 'a.b → null'],
  [
    'const a: any = {}; let m;\ntry { a.go(); } catch (e) { m = e.message; }\nconst said = m;',
    'm → "a.go is not a function"',
  ],
])('the parts of %j', async (source, ...expected) => {
  expect(await partsOf(source)).toEqual(expected);
});

test('a short circuit says what it left out, even a literal', async () => {
  const source = 'const n = 0;\nconst a = n > 0 ? 1 : n || 2;';
  const request = requestFor(source);
  const parts = (await allParts(request, await sandbox.record(request))).get(1);
  const skipped = parts.flatMap((part) => part.skipped.map((s) => source.slice(s.from, s.to)));
  expect(skipped).toEqual(['1']);
});

test.each(PROGRAMS)('$name runs the same with its parts noted', async ({ files }) => {
  const request = requestFor(files);
  await expectSameWithParts(request, await sandbox.record(request));
});

test.each(['dealing', 'war', 'solitaire'])(
  '%s runs the same with its parts noted',
  async (game) => {
    const request = await gameRequest(game, 61, game === 'solitaire' ? { moves: '0:1 1:6' } : {});
    await expectSameWithParts(request, await sandbox.record(request));
  },
);
