import { resolve } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { type Cache, openCache } from './cache.ts';
import { readContents } from './contents.ts';
import { chapterFolders, CONTENT } from './folders.ts';
import { buildLesson } from './lesson/build.ts';
import { browserComponent, serverComponent } from './lesson/component.ts';
import { checkLinks } from './lesson/links.ts';
import { readManuscript } from './lesson/read.ts';

const OUTLINE = 'virtual:course';
const SOURCES = [CONTENT, 'src/lib'];

/** Turns each `index.svx` into a component, and serves the outline as `virtual:course`. */
export function lessons(): Plugin {
  let cache: Cache | undefined;

  function reload({ environments, ws }: ViteDevServer, file: string): void {
    const isSource = SOURCES.some((folder) => file.startsWith(resolve(folder)));
    if (!isSource) return;
    cache = undefined;
    if (/\.(svelte|css)$/.test(file)) return;
    for (const { moduleGraph } of Object.values(environments)) {
      for (const [id, module] of moduleGraph.idToModuleMap) {
        if (id.endsWith('.svx') || id.endsWith(OUTLINE)) moduleGraph.invalidateModule(module);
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
    resolveId: { filter: { id: /^virtual:course$/ }, handler: () => `\0${OUTLINE}` },
    load: {
      filter: { id: /virtual:course$/ },
      handler: async () => `export const parts = ${JSON.stringify(await readContents(CONTENT))};
        export const chapters = parts.flatMap((part) => part.chapters);`,
    },
    transform: {
      filter: { id: /\/index\.svx$/ },
      async handler(_, id, options) {
        const isThis = (folder: string): boolean => id.endsWith(`/${folder}/index.svx`);
        const manuscript = readManuscript(chapterFolders(CONTENT).find((c) => isThis(c.folder))!);
        checkLinks(manuscript, CONTENT);
        const cached = (cache ??= openCache(SOURCES));
        const built = await cached([id, manuscript.body], () => buildLesson(manuscript, cached));
        const code = options?.ssr ? serverComponent(built) : browserComponent(built);
        return { code, map: { mappings: '' } };
      },
    },
  };
}
