import { readdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { publish } from '#lib/site/offline/publish.ts';
import { replaceSite } from '../../../src/cli/course/site-folder.ts';
import { course } from '../course/chapter.ts';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test('a new site replaces the files of the old one, and no others', async () => {
  const root = resolve(
    course({ 'old/lessons/gone/index.html': '', 'old/index.html': '', 'new/index.html': '' }),
  );
  await publish(`${root}/old`);
  writeFileSync(`${root}/old/CNAME`, '');
  replaceSite(`${root}/new`, `${root}/old`);
  expect(filesIn(`${root}/old`)).toEqual([
    'CNAME',
    'index.html',
    'release.json',
    'service-worker.js',
  ]);
});

test('a folder of other things is refused and left alone', () => {
  const root = resolve(course({ 'mine/release.json': '{}', 'new/index.html': '' }));
  expect(() => replaceSite(`${root}/new`, `${root}/mine`)).toThrow('no built site');
  expect(filesIn(`${root}/mine`)).toEqual(['release.json']);
});
