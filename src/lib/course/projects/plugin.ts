import type { Plugin } from 'vite';
import { projectForSite } from '#lib/course/assignments/editions.ts';
import { programPath } from '#lib/course/exhibits.ts';
import { PLAY } from '#lib/notebook/projects/project.ts';
import { diskPath } from '#lib/sandbox/disk.ts';
import { ProjectFolder } from './folder.ts';

const QUERY = /\?project$/;

/** `./project.ts?project` is that project, ready for the page. */
export function projects(): Plugin {
  return {
    name: 'faceup-projects',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id, options) {
        // Projects are worked in the browser alone.
        if (options?.ssr) return 'export default null;';
        const folder = new ProjectFolder(programPath(id.replace(QUERY, '')));
        const project = await projectForSite(folder).finally(() => {
          for (const path of folder.used) this.addWatchFile(diskPath(path));
        });
        const setup = diskPath(folder.path(PLAY.replace('machine', 'setup')));
        return [
          `const loadPlay = ${project.play && `() => import(${JSON.stringify(setup)})`};`,
          `export default { ...JSON.parse(${JSON.stringify(JSON.stringify(project))}), loadPlay };`,
        ].join('\n');
      },
    },
  };
}
