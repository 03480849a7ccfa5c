import { expect, test } from 'vitest';
import { mutantsOf } from '#lib/course/exercises/mutants.ts';
import { foldersCalled, reportMutants, tryMutants } from '#lib/course/exercises/try-mutants.ts';
import { projectFolders } from '#lib/course/projects/folder.ts';
import { Random } from '#lib/random/random.ts';
import { folders } from './support.ts';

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

test('exercises are named in full, by their own name or by their chapter', () => {
  const ids = (...names) => foldersCalled(names).map(({ id }) => id);
  expect(ids('ring-buffer', 'cards/equals', 'cards')).toEqual([
    'collections/ring-buffer',
    'cards/equals',
    'cards/full-deck',
  ]);
  expect(ids('pile')).toEqual(['pile/pile']);
  expect(ids('pile/')).toHaveLength(4);
  expect(ids()).toHaveLength(folders.length + projectFolders().length);
  expect(() => ids('ring-bufer')).toThrow('ring-buffer');
});

test('a mutant that passes with no reason given is reported', async () => {
  const [folder] = foldersCalled(['cards/equals']);
  const sample = () => [{ name: 'no change', code: folder.read('solution.ts') }];
  const lines = [];
  expect(await reportMutants([folder], (line) => lines.push(line), { sample })).toBe(false);
  expect(lines).toEqual([
    'cards/equals: 0 of 1 mutants do not pass, 1 to mend.',
    expect.stringContaining('Passes: no change'),
  ]);
});

for (const [seed, folder] of [...folders, ...projectFolders()].entries()) {
  test.concurrent(
    `${folder.id} fails one seeded mutant, unless it is listed as right`,
    async () => {
      const one = (all) => [all[new Random(seed).nextInt(all.length)]];
      const { faults } = await tryMutants(folder, { sample: one });
      expect(faults).toEqual([]);
    },
  );
}
