import { posix } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { keepingSecrets } from '#lib/course/assignments/secrets.ts';
import { overDisk } from '#lib/course/exercises/compile.ts';
import { programPath } from '#lib/course/exhibits.ts';
import { prepare } from '#lib/editor/prepare.ts';
import { pathFrom } from '#lib/notebook/labs/built-lab.ts';
import { diskPath } from '#lib/sandbox/disk.ts';
import { readLab, readTask, standInsOf, type TaskOptions } from './read.ts';

const QUERY = /\?(lab|task|prepared)(?:=([\da-f]+))?$/;

function specifier(path: string, query = ''): string {
  return JSON.stringify(normalizePath(diskPath(path)) + query);
}

function loader(path: string, query: string, options?: TaskOptions): string {
  const encoded = options ? `=${Buffer.from(JSON.stringify(options)).toString('hex')}` : '';
  return `() => import(${specifier(path, `?${query}${encoded}`)})`;
}

function objectOf(fields: readonly (readonly [string, string])[]): string {
  return `{ ${fields.map(([key, code]) => `${JSON.stringify(key)}: ${code}`).join(', ')} }`;
}

/** The module of a `Kit`. */
async function kitModule(folder: string): Promise<string> {
  const lab = await readLab(folder);
  const { countsSteps } = lab;
  const standIns = standInsOf(lab, folder);
  const versions = (path: string, own: string, query: string): string => {
    const others = standIns.map(
      ([file, overlay]) => [file, loader(path, query, { overlay, countsSteps })] as const,
    );
    return `{ own: ${own}, others: ${objectOf(others)} }`;
  };
  const measure = `${folder}/measure.ts`;
  const programs = lab.programs.map((program) => {
    const path = pathFrom(folder, program);
    return [program, versions(path, loader(path, 'exhibit'), 'prepared')] as const;
  });
  return `import { lab } from ${specifier(`${folder}/lab.ts`)};
    export default {
      lab,
      folder: ${JSON.stringify(folder)},
      measure: ${versions(measure, loader(measure, 'task', { countsSteps }), 'task')},
      programs: ${objectOf(programs)},
    };`;
}

/** `./lab.ts?lab` is that lab's `Kit`, and `./search.ts?task` is that program as a `Task`. */
export function labs(): Plugin {
  return {
    name: 'faceup-labs',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id, environment) {
        const [, query, encoded] = QUERY.exec(id)!;
        const path = programPath(id.replace(QUERY, ''));
        if (query === 'lab') return keepingSecrets(path, () => kitModule(posix.dirname(path)));
        // Programs run in the browser alone.
        if (environment?.ssr) return 'export default null;';
        const options: TaskOptions = encoded ? JSON.parse(`${Buffer.from(encoded, 'hex')}`) : {};
        const built = await keepingSecrets(path, () =>
          query === 'task' ? readTask(path, options) : prepare(path, overDisk(options.overlay!)),
        );
        for (const module of built.program.modules) this.addWatchFile(diskPath(module.path));
        return `export default JSON.parse(${JSON.stringify(JSON.stringify(built))});`;
      },
    },
  };
}
