import type { Plugin } from 'vite';
import { exerciseForSite } from '#lib/course/assignments/editions.ts';
import { programPath } from '#lib/course/exhibits.ts';
import { diskPath } from '#lib/sandbox/disk.ts';
import { Folder } from './folder.ts';

const QUERY = /\?exercise$/;

/** `./exercise.ts?exercise` is that exercise, checked and ready for the page. */
export function exercises(): Plugin {
  // One at a time: each starts workers, and a crowd of them would run into their time limits.
  let queue: Promise<unknown> = Promise.resolve();
  return {
    name: 'faceup-exercises',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id, options) {
        // Answers are checked in the browser alone.
        if (options?.ssr) return 'export default null;';
        const folder = new Folder(programPath(id.replace(QUERY, '')));
        const building = queue.then(() => exerciseForSite(folder));
        queue = building.catch(() => {});
        const exercise = await building.finally(() => {
          for (const path of folder.used) this.addWatchFile(diskPath(path));
        });
        for (const { path } of exercise.modules) this.addWatchFile(diskPath(path));
        for (const path in exercise.play?.files) this.addWatchFile(diskPath(path));
        const game = exercise.play && JSON.stringify(`${diskPath(exercise.play.entry)}?exhibit`);
        return [
          `const loadGame = ${game && `async () => (await import(${game})).default`};`,
          `export default { ...JSON.parse(${JSON.stringify(JSON.stringify(exercise))}), loadGame };`,
        ].join('\n');
      },
    },
  };
}
