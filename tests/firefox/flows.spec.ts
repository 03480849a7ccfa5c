import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { reachOut, requestsDuring, tryWaysOut, WAYS_OUT } from '../browser/support/ways-out.ts';
import { expectText, press, test, waitFor, write } from './support.ts';

const STATUS = '.debugger [role=status]';
const OUTPUT = '[role=tabpanel][aria-label=Output]';
const current = (pane) => `[aria-label=${pane}] [aria-current]`;

async function reach(tab, selector) {
  await tab.evaluate((selector) => document.querySelector(selector).scrollIntoView(), selector);
  await waitFor(tab, `${selector}[data-ready]`);
  return selector;
}

async function run(tab, code) {
  await write(tab, 'main', code);
  await press(tab, 'Run');
  await press(tab, 'Output');
}

test('War is stepped by button and by key, to its end', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}debug/war/?seed=1&hands=9C+2C+/+9D+5D+3D+KD&focus=all`);
  await waitFor(tab, current('Source'));
  await press(tab, 'Next transition');
  for (const key of ['PageDown', 'ArrowRight', 'o']) await tab.press(key);
  await expectText(tab, current('Source')).toContain('context.game.stake()');
  await expectText(tab, current('Statechart')).toContain('staking');

  await tab.goto(`${baseURL}debug/war/?seed=61`);
  await press(tab, 'Step into');
  await tab.press('End');
  await expectText(tab, STATUS).toContain('wins the game after 19 rounds');
});

test('a solitaire move is refused with its reason, and another is made', async ({
  tab,
  baseURL,
}) => {
  await tab.goto(`${baseURL}debug/solitaire/?seed=7&moves=0:1`);
  for (const pile of ['Waste', 'Column 3']) await press(tab, pile);
  await expectText(tab, '[role=alert]').toContain('2♦ is not one rank below 10♠');
  for (const pile of ['Waste', 'Column 7']) await press(tab, pile);
  await expectText(tab, STATUS).toContain('Moved 2♦ from Waste to Column 7.');
});

test('a prediction and an exercise are answered, and kept', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}lessons/cards/`);
  const prediction = await reach(tab, '#predict-two-queens');
  await press(tab, '1', prediction);
  await press(tab, 'Commit to my answer', prediction);
  await expectText(tab, prediction).toContain('Not this time.');

  const solution = readFileSync('content/01-dealing/01-cards/exercises/equals/solution.ts', 'utf8');
  const exercise = await reach(tab, '#exercise-equals');
  await write(tab, exercise, solution.replace(/return .*/, 'return Object.is(other, this);'));
  await press(tab, 'Check', exercise);
  await expectText(tab, exercise).toContain('Your card equals only itself.');
  await write(tab, exercise, `${solution}\n[...Array(1e9).keys()];`);
  await press(tab, 'Check', exercise);
  await expectText(tab, exercise).toContain('Does something grow forever?');
  await write(tab, exercise, solution);
  await press(tab, 'Check', exercise);
  await expectText(tab, exercise).toContain('All 5 tests pass.');

  await tab.goto(`${baseURL}lessons/cards/`);
  await expectText(tab, await reach(tab, exercise)).toContain('✓ Done');
});

test('the playground runs a program, and explains bad ones', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}playground/`);
  await run(tab, 'console.log(new Map([["王", 6 * 7]]));');
  await expectText(tab, OUTPUT).toContain("Map(1) { '王' => 42 }");
  await run(tab, 'console.log([new RangeError("no card")]);');
  await expectText(tab, OUTPUT).toMatch(/RangeError: no card\s+at main\.ts:1/);
  await run(tab, 'for (;;) try { while (true); } catch {}');
  await expectText(tab, '[role=alert]').toContain('limit of 1,000,000 steps');
  await run(
    tab,
    'const sum = (n: number): number => n && n + sum(n - 1);\nconsole.log(sum(2500));',
  );
  await expectText(tab, OUTPUT).toContain('3126250');
  await run(tab, 'function again(): number {\n  return again() + 1;\n}\nagain();');
  await expectText(tab, '[role=alert]').toContain('Does a recursion lack a way to end?');
});

test('an error is printed and told in the program’s own words', async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}playground/`);
  await run(
    tab,
    `class EmptyError extends Error {}
const none: any = undefined;
const pile: any = { top: 1 };
console.log(new Error('made'), new EmptyError('empty'));
const faults = [() => none.rank, () => (none.rank = 1), () => pile.top(), () => [...pile],
  () => new pile.top(), () => { const { rank } = none; }, () => { for (const card of pile); },
  () => pile.top++ in pile.top, () => (pile.next.next ??= pile),
  () => [1].map((n) => n).last(), () => [...'ab'].last(), () => Array(2).last(), () => new (() => 1 as any)(),
  () => { for (const n of [1].find((n) => n > 1)!); }, () => [1].find((n) => n > 1)!.rank, () => pile.top(() => 1)];
for (const fault of faults) try { fault(); } catch (error) { console.log(error); }
await Promise.any([]).catch(console.log);
await Promise.resolve('{').then(JSON.parse).catch(console.log);
pile.next.rank += 1;`,
  );
  await expectText(tab, '[role=alert]').toContain('TypeError');
  await expectText(tab, OUTPUT).toMatch(/Error: made\s+at main\.ts:4\s+EmptyError: empty/);
  await expectText(tab, OUTPUT).toMatch(/(TypeError: [^:]+at main\.ts:[5-9]\s*){16}/);
  await expectText(tab, '.debugger').not.toMatch(/ǂ|blob:/);
});

test.describe(() => {
  // Firefox reports each refusal as an error.
  test.use({ expectedErrors: /(Content-Security-Policy|can’t establish).*\/program/ });

  test('a program reaches neither a local server nor the site’s storage', async ({
    tab,
    baseURL,
  }) => {
    const requests = await requestsDuring(async (origin) => {
      await tab.goto(`${baseURL}playground/`);
      await tab.evaluate(reachOut, `${origin}/page`);
      await run(tab, tryWaysOut(`${origin}/program`));
      for (const way of WAYS_OUT) await expectText(tab, OUTPUT).toContain(`${way} blocked`);
    });
    expect(requests).toEqual(['/page']);
    expect(await tab.evaluate(() => caches.keys())).toEqual(['secret']);
  });
});
