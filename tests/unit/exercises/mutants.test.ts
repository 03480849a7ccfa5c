import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mutantsOf } from '#lib/course/exercises/mutants.ts';
import { Random } from '#lib/random/random.ts';
import { folders, open } from './support.ts';

// FACEUP_THOROUGH=1 tries every mutant. Otherwise each exercise gets one, chosen by seed.
const isThorough = Boolean(process.env.FACEUP_THOROUGH);

test('comparisons, constants, statements, arguments and fields are mutated, and given lines are not', () => {
  const code = 'class A { all = []; }\nif (a < b)\n  f(x, 0);\ngiven(1);';
  expect(mutantsOf(code, 'given(1);').map(({ name }) => name)).toEqual([
    'class A { all = []; } where [] becomes ((this.constructor as any).shared ??= [])',
    'if (a < b) is dropped',
    'if (a < b) where < becomes <=',
    'if (a < b) where < becomes >',
    'f(x, 0); is dropped',
    'f(x, 0); where f(x, 0) becomes f(0, x)',
    'f(x, 0); where 0 becomes (1)',
    'f(x, 0); where 0 becomes (-1)',
  ]);
});

for (const [seed, { id }] of folders.entries()) {
  test.concurrent(
    `${id} fails each mutant, unless it is listed as right`,
    { timeout: 900_000 },
    async () => {
      const { folder, check } = await open(id);
      const isListed = existsSync(folder.path('right-mutants.json'));
      const reasons = isListed ? JSON.parse(folder.read('right-mutants.json')) : {};
      const all = ['solution.ts', 'other.ts'].flatMap((file) =>
        mutantsOf(folder.read(file), folder.read('starter.ts')),
      );
      const tried = isThorough ? all : [all[new Random(seed).nextInt(all.length)]];
      const passing = new Set();
      for (const { name, code } of tried) if ((await check(code)).passed) passing.add(name);
      const unexplained = [...passing].filter((name) => !reasons[name]);
      expect(unexplained.join('\n'), 'Add a test, or give a reason in right-mutants.json').toBe('');
      const stale = Object.keys(reasons).filter((name) => isThorough && !passing.has(name));
      expect(stale, 'These no longer pass, so take them off the list').toEqual([]);
    },
  );
}
