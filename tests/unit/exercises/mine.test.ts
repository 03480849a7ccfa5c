import { expect, test, vi } from 'vitest';
import { myFiles } from '#lib/notebook/exercises/mine.ts';

const saved = vi.hoisted(() => new Map());
vi.mock('#lib/progress/store.svelte.ts', () => ({ progress: { get: (_, id) => saved.get(id) } }));
vi.mock('virtual:course/exercises', () => ({
  default: new Map([['a/b', async () => ({ answerPath: 'b.ts', files: { 'help.ts': '' } })]]),
}));

test('myFiles gives a saved answer as files, and null until there is one', async () => {
  expect(await myFiles('a/b')).toBeNull();
  saved.set('a/b', { code: '// mine', revision: 'r' });
  expect(await myFiles('a/b')).toEqual({ 'b.ts': '// mine', 'help.ts': '' });
});
