import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { onTestFinished } from 'vitest';
import { chapterFolders } from '#lib/course/folders.ts';
import { buildLesson } from '#lib/course/lesson/build.ts';
import { checkLinks } from '#lib/course/lesson/links.ts';
import { readManuscript } from '#lib/course/lesson/read.ts';

export const FRONT = '---\ntitle: A: title\nsummary: A summary\n---\n';

export const DOUBLE = `function double(n: number): number {
  const twice = n * 2;
  return twice;
}
export const figures = { share: 0.74061, games: 12000 };
console.log(double(1));
console.log(double(6));
`;

/** A course of these files, inside the project, where programs can be found. */
export function course(files) {
  mkdirSync('node_modules/.cache', { recursive: true });
  const root = mkdtempSync('node_modules/.cache/course-');
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${root}/${path}`, text);
  }
  return root;
}

/** Builds a chapter whose text begins on line 5. */
export async function build(text, front = FRONT) {
  const root = course({
    '01-part/part.md': '---\ntitle: Part\n---\n',
    '01-part/01-one/index.svx': front + text,
    '01-part/01-one/programs/double.ts': DOUBLE,
  });
  const manuscript = readManuscript(chapterFolders(root)[0]);
  checkLinks(manuscript, root);
  return buildLesson(manuscript, async (_, compute) => compute());
}
