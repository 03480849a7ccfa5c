import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { entryFirst } from '#lib/debugger/editing/file-names.ts';
import { labAddress } from '#lib/notebook/labs/built-lab.ts';
import { addedPanes, configFile, configOf, CONTENT, fromPlugins } from './config.ts';
import { readContents } from './contents.ts';
import { filesBelow, mistakeAt } from './files.ts';
import { exerciseFolders } from './exercises/folder.ts';
import { programsOf, textAt } from './find.ts';
import { chapterFolders, courseFiles } from './folders.ts';
import { readGlossary } from './glossary.ts';
import { filesNamedBy, filesNamedIn } from './lesson/links.ts';
import { readManuscript } from './lesson/read.ts';
import { projectFolders } from './projects/folder.ts';
import { buildIndex } from './search/build.ts';
import type { ChapterPlace } from './tags/resolver.ts';

/** What any learner's code can import. Plug-ins add to it, and so does each chapter's `programs/`. */
const OWN_LIBRARY = [
  ...['#lib/random', '#lib/text', '#lib/notebook/harness', '#lib/debugger/setup.ts'],
  ...['#lib/kit/project.ts', '#lib/kit/random.ts', '#lib/kit/setup.ts', '#lib/kit/tests.ts'],
  '#lib/trace/stand-ins',
];
/** It imports a package, which no program may. */
const NOT_FOR_PROGRAMS = /\/decode\.ts$/;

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

function filesOf(path: string): string[] {
  return path.endsWith('.ts') ? [path] : filesBelow(path).filter((file) => file.endsWith('.ts'));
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
    return Object.entries({ title, language, pages, preludes: fromPlugins('prelude') })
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
      for (const path of filesNamedIn(await build(place))) paths.add(path);
    }
    for (const path of paths) for (const next of filesNamedBy(path)) paths.add(next);
    return data([...paths]);
  },
  programs: () => loaders(programsOf(CONTENT), '?exhibit'),
  exercises: () =>
    loaders(
      exerciseFolders().map(({ id, specPath }) => [id, specPath]),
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
  library() {
    const programs = courseFiles(CONTENT).filter((path) => /\/programs\/.*\.ts$/.test(path));
    const paths = [...OWN_LIBRARY, ...fromPlugins('library'), ...programs].flatMap(filesOf);
    const usable = paths.filter((path) => !NOT_FOR_PROGRAMS.test(path));
    return data(Object.fromEntries(usable.map((path) => [path, textAt(path)])));
  },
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
