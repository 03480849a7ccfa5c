import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { entryFirst } from '#lib/debugger/editing/file-names.ts';
import { labAddress } from '#lib/notebook/labs/built-lab.ts';
import { readAssignments } from './assignments/read.ts';
import { isForTeachers, refuseSecrets, waitsFor } from './assignments/secrets.ts';
import { addedPanes, configFile, configOf, CONTENT, fromPlugins } from './config.ts';
import { readContents } from './contents.ts';
import { mistakeAt } from './files.ts';
import { exerciseFolders } from './exercises/folder.ts';
import { programsOf, textAt } from './find.ts';
import { chapterFolders, courseFiles } from './folders.ts';
import { readGlossary } from './glossary.ts';
import { filesNamedBy, filesNamedIn } from './lesson/links.ts';
import { readManuscript } from './lesson/read.ts';
import { filesOf, libraryFiles } from './library.ts';
import { projectFolders } from './projects/folder.ts';
import { buildIndex } from './search/build.ts';
import type { ChapterPlace } from './tags/resolver.ts';

const json = JSON.stringify;
const specifier = (path: string): string => json(`/${path.replace(/^#/, 'src/')}`);
const data = (value: unknown): string => `export default ${json(value)};`;

/** A module that is a Map of loaders, each of which gives a file's default export or all of them. */
function loaders(
  files: Iterable<readonly [string, string]>,
  query = '',
  pick = '.default',
): string {
  const entries = [...files].map(
    ([name, path]) =>
      `[${json(name)}, async () => (await import(${specifier(path + query)}))${pick}]`,
  );
  return `export default new Map([${entries}]);`;
}

function exampleIn([name, title]: [string, string]): object {
  const folder = `${CONTENT}/playground/${name}`;
  if (!existsSync(folder)) throw mistakeAt(configFile(), name, `There is no ${folder}/. Write it.`);
  const files = Object.fromEntries(filesOf(folder).map((path) => [basename(path), textAt(path)]));
  return { name, title, files: entryFirst(files) };
}

/** The home page's own text, if the course has any. */
export function homePlace(): ChapterPlace[] {
  return existsSync(`${CONTENT}/index.svx`) ? [{ slug: 'home', folder: CONTENT }] : [];
}

type Build = (place: ChapterPlace) => Promise<string>;

/**
 * All that the site knows of its course, as `virtual:course/NAME`. It comes in sections, so that a
 * page fetches only those that it needs. `src/course.d.ts` has their types.
 */
export const MANIFEST: Readonly<Record<string, (build: Build) => string | Promise<string>>> = {
  site() {
    const { title, language = 'en' } = configOf();
    const pages = fromPlugins('pages').map((page) => ({ ...page, component: undefined }));
    const preludes = fromPlugins('prelude');
    return Object.entries({ title, language, pages, preludes, isForTeachers: isForTeachers() })
      .map(([name, value]) => `export const ${name} = ${json(value)};`)
      .join('\n');
  },
  async outline() {
    const { title, tagline = '', audience = '' } = configOf();
    const [written] = await Promise.all(homePlace().map(({ folder }) => readManuscript(folder)));
    return `export const home = ${json({ title, summary: tagline, ...written?.fields, tagline, audience })};
      export const parts = ${json(await readContents(CONTENT))};
      export const chapters = parts.flatMap((part) => part.chapters);`;
  },
  lessons() {
    const chapters = chapterFolders(CONTENT).map(
      ({ slug, folder }) => [slug, `${folder}/index.svx`] as const,
    );
    return loaders(
      [...chapters, ...homePlace().map(({ folder }) => ['', `${folder}/index.svx`] as const)],
      '',
      '',
    );
  },
  async files(build) {
    const paths = new Set<string>();
    for (const place of [...homePlace(), ...chapterFolders(CONTENT)]) {
      const named = new Set(filesNamedIn(await build(place)));
      for (const path of named) for (const next of filesNamedBy(path)) named.add(next);
      refuseSecrets(
        `${place.folder}/index.svx`,
        [...named].map((path) => `${CONTENT}/${path}`),
      );
      for (const path of named) paths.add(path);
    }
    return data([...paths]);
  },
  programs: () => loaders(programsOf(CONTENT), '?exhibit'),
  exercises: () =>
    loaders(
      exerciseFolders()
        .filter((folder) => !waitsFor(folder))
        .map(({ id, specPath }) => [id, specPath]),
      '?exercise',
    ),
  projects: () =>
    loaders(
      projectFolders().map(({ id, specPath }) => [id, specPath]),
      '?project',
    ),
  labs() {
    const files = courseFiles(CONTENT).filter((path) => /\/labs\/[^/]+\/lab\.ts$/.test(path));
    return loaders(
      files.map((path) => [Object.values(labAddress(path)).join('/'), path]),
      '?lab',
    );
  },
  pages: () =>
    loaders(
      fromPlugins('pages').flatMap(({ path, component }) =>
        component ? [[path, component] as const] : [],
      ),
    ),
  views() {
    const paths = fromPlugins('views');
    return `${paths.map((path, n) => `import { views as v${n} } from ${specifier(path)};`).join('')}
      export const paneTitles = ${json(addedPanes())};
      export default [${paths.map((_, n) => `v${n}`)}];`;
  },
  library: () => data(Object.fromEntries(libraryFiles().map((path) => [path, textAt(path)]))),
  assignments: () => data(readAssignments()),
  examples: () => data(Object.entries(configOf().examples ?? {}).map(exampleIn)),
  glossary: async () =>
    data({
      languages: [],
      title: 'In other languages',
      ...configOf().glossary,
      definitions: await readGlossary(CONTENT),
    }),
  search: async (build) => data(await buildIndex(CONTENT, build)),
};
