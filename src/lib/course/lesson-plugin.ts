import { dirname, resolve } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { keepingSecrets } from './assignments/secrets.ts';
import { type Cache, openCache } from './cache.ts';
import { configFile, CONTENT } from './config.ts';
import { programPath } from './exhibits.ts';
import { chapterFolders } from './folders.ts';
import { LessonBuild } from './lesson/build.ts';
import { MANIFEST } from './manifest.ts';
import { forgetCourse, untilChanged } from './memory.ts';

const ENGINE = 'src/lib';
const SECTION = /virtual:course\/(\w+)$/;

let cache: Cache | undefined;

/** The component of the `index.svx` in a folder. */
const built = untilChanged((folder) => {
  const place = chapterFolders(CONTENT).find((chapter) => chapter.folder === folder);
  cache ??= openCache([ENGINE]);
  const lesson = new LessonBuild(place ?? { slug: 'home', folder }, CONTENT, cache);
  return keepingSecrets(`${folder}/index.svx`, () => lesson.component());
});

function reload({ environments, ws }: ViteDevServer, file: string): void {
  if (file.startsWith(resolve(ENGINE))) cache = undefined;
  else if (!file.startsWith(resolve(CONTENT))) return;
  forgetCourse();
  if (/\.(svelte|css)$/.test(file)) return;
  for (const { moduleGraph } of Object.values(environments)) {
    for (const [id, module] of moduleGraph.idToModuleMap) {
      if (id.endsWith('.svx') || SECTION.test(id)) moduleGraph.invalidateModule(module);
    }
  }
  ws.send({ type: 'full-reload' });
}

/** Serves `virtual:course/…`. A worker's build needs it too. */
export function manifest(): Plugin {
  return {
    name: 'faceup-manifest',
    resolveId: { filter: { id: SECTION }, handler: (id) => `\0${SECTION.exec(id)![0]}` },
    load: {
      filter: { id: SECTION },
      handler: (id) =>
        keepingSecrets(configFile(), () =>
          MANIFEST[SECTION.exec(id)![1]](({ folder }) => built(folder)),
        ),
    },
  };
}

/** Has mdsvex turn each `index.svx` into a component, before Svelte's own plug-in sees it. */
export function lessons(): Plugin {
  return {
    name: 'faceup-lessons',
    enforce: 'pre',
    configureServer(server) {
      server.watcher.add(resolve(CONTENT)).on('all', (_, file) => reload(server, file));
    },
    // A lesson's title and headings are in the page around it too, so only a reload will do.
    hotUpdate: ({ file }) => (file.endsWith('.svx') ? [] : undefined),
    transform: {
      filter: { id: /\/index\.svx$/ },
      handler: async (_, id) => ({
        code: await built(programPath(dirname(id))),
        map: { mappings: '' },
      }),
    },
  };
}
