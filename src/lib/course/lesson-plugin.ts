import { resolve } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { type Cache, openCache } from './cache.ts';
import { readContents } from './contents.ts';
import { chapterFolders, CONTENT } from './folders.ts';
import { readGlossary } from './glossary.ts';
import { SITE_ROOT } from './html.ts';
import { buildLesson, type BuiltLesson } from './lesson/build.ts';
import { browserComponent, serverComponent } from './lesson/component.ts';
import { checkLinks } from './lesson/links.ts';
import { readManuscript } from './lesson/read.ts';
import { buildIndex } from './search/build.ts';
import type { ChapterPlace } from './tags/resolver.ts';

const SOURCES = [CONTENT, 'src/lib'];
const VIRTUAL = /virtual:(course|glossary|search)$/;
const HOME: ChapterPlace = { slug: 'home', folder: CONTENT };

/** Turns each `index.svx` into a component, and serves what is gathered from all of them. */
export function lessons(): Plugin {
  let cache: Cache | undefined;
  const builds = new Map<string, Promise<BuiltLesson>>();

  function built(place: ChapterPlace): Promise<BuiltLesson> {
    const build = async (): Promise<BuiltLesson> => {
      const manuscript = readManuscript(place);
      checkLinks(manuscript, CONTENT);
      const cached = (cache ??= openCache(SOURCES));
      return cached([manuscript.file, manuscript.body], () => buildLesson(manuscript, cached));
    };
    if (!builds.has(place.folder)) builds.set(place.folder, build());
    return builds.get(place.folder)!;
  }

  async function builtHome(): Promise<BuiltLesson> {
    const { html, placements } = await built(HOME);
    return { html: html.replaceAll(`="${SITE_ROOT}`, '="./'), placements };
  }

  const modules: Record<string, () => Promise<string>> = {
    course: async () => `export const home = ${JSON.stringify(readManuscript(HOME).fields)};
      export const parts = ${JSON.stringify(await readContents(CONTENT))};
      export const chapters = parts.flatMap((part) => part.chapters);`,
    glossary: async () => `export default ${JSON.stringify(readGlossary(CONTENT))};`,
    search: async () => `export default ${JSON.stringify(await buildIndex(CONTENT, built))};`,
  };

  function reload({ environments, ws }: ViteDevServer, file: string): void {
    const isSource = SOURCES.some((folder) => file.startsWith(resolve(folder)));
    if (!isSource) return;
    cache = undefined;
    builds.clear();
    if (/\.(svelte|css)$/.test(file)) return;
    for (const { moduleGraph } of Object.values(environments)) {
      for (const [id, module] of moduleGraph.idToModuleMap) {
        if (id.endsWith('.svx') || VIRTUAL.test(id)) moduleGraph.invalidateModule(module);
      }
    }
    ws.send({ type: 'full-reload' });
  }

  return {
    name: 'faceup-lessons',
    enforce: 'pre',
    configureServer(server) {
      server.watcher.add(resolve(CONTENT)).on('all', (_, file) => reload(server, file));
    },
    // The browser's component has no prose to swap in, so only a reload will do.
    hotUpdate: ({ file }) => (file.endsWith('.svx') ? [] : undefined),
    resolveId: { filter: { id: VIRTUAL }, handler: (id) => `\0${VIRTUAL.exec(id)![0]}` },
    load: { filter: { id: VIRTUAL }, handler: (id) => modules[VIRTUAL.exec(id)![1]]() },
    transform: {
      filter: { id: /\/index\.svx$/ },
      async handler(_, id, options) {
        const isThis = ({ folder }: ChapterPlace): boolean => id.endsWith(`/${folder}/index.svx`);
        const chapter = chapterFolders(CONTENT).find(isThis);
        const lesson = await (chapter ? built(chapter) : builtHome());
        const code = options?.ssr ? serverComponent(lesson) : browserComponent(lesson);
        return { code, map: { mappings: '' } };
      },
    },
  };
}
