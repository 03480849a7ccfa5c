import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { onTestFinished } from 'vitest';
import { chapterFolders } from '#lib/course/folders.ts';
import { LessonBuild } from '#lib/course/lesson/build.ts';

export const FRONT = '---\ntitle: A: title\nsummary: A summary\n---\n';

export const DOUBLE = `function double(n: number): number {
  const twice = n * 2;
  return twice;
}
export const figures = { share: 0.74061, games: 12000 };
console.log(double(1));
console.log(double(6));
`;

export const config = (more = '') => `export const course = { title: 'T', ${more} };`;

/** A course of these files, inside the project, where programs can be found. */
export function course(files) {
  mkdirSync('node_modules/.cache', { recursive: true });
  const root = mkdtempSync('node_modules/.cache/course-');
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({ 'course.config.ts': config(), ...files })) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    writeFileSync(`${root}/${path}`, text);
  }
  return root;
}

/** Builds a chapter whose text begins on line 5. */
export async function build(text, front = FRONT, files = {}) {
  const root = course({
    '01-part/part.md': '---\ntitle: Part\n---\n',
    '01-part/01-one/index.svx': front + text,
    '01-part/01-one/programs/double.ts': DOUBLE,
    ...files,
  });
  return new LessonBuild(chapterFolders(root)[0], root, async (_, compute) =>
    compute(),
  ).component();
}

/** A lesson's markup, without its scripts. */
export const markupOf = (component) =>
  component.replace(/<script.*?<\/script>|<!--.*?-->/gs, '').trim();

export const WITH_LANGUAGES = {
  'course.config.ts': config(
    `glossary: { languages: ['da', 'no', 'zh'].map((code) => ({ code, tag: code, name: code })) }`,
  ),
};
