import { build } from 'vite';
import { expect, test } from 'vitest';
import { offline } from '#lib/site/offline/publish.ts';
import { course } from '../course/chapter.ts';

test('a build that fails late reports its own mistake, not the lack of a site', async () => {
  const root = course({ 'main.js': 'export const n = 1;' });
  const fail = () => Promise.reject(new Error('The solution fails.'));
  const failing = { name: 'failing', writeBundle: { sequential: true, handler: fail } };
  const building = build({
    root,
    configFile: false,
    logLevel: 'silent',
    build: { ssr: 'main.js' },
    plugins: [offline(`${root}/site`), failing],
  });
  await expect(building).rejects.toThrow('The solution fails.');
});
