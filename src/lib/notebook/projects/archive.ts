import { CODE_ENDING } from '#lib/debugger/editing/files.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { Allowance, isZip, listZip, writeZip } from '#lib/progress/zip.ts';
import { InputError, quote } from '#lib/text/input-error.ts';
import { isProjects } from './project.ts';

/** What an editor, a package manager or the system put there. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/|node_modules\/|(package(-lock)?|tsconfig)\.json$)/;

const TSCONFIG = {
  compilerOptions: {
    ...{ strict: true, target: 'es2022', module: 'preserve' },
    ...{ allowImportingTsExtensions: true, noEmit: true },
  },
};

/** A folder for any editor: the learner's files, those that they import, and the settings. */
export function pack(own: Files, given: Files): Promise<Blob> {
  const settings = { 'tsconfig.json': `${JSON.stringify(TSCONFIG, null, 2)}\n` };
  return writeZip(Object.entries({ ...settings, ...own, ...given }));
}

async function filesIn(zip: File): Promise<File[]> {
  const files: File[] = [];
  for await (const { path, open } of listZip(zip, new Allowance(new Allowance()))) {
    if (CODE_ENDING.test(path) && !CLUTTER.test(path)) files.push(new File([await open()], path));
  }
  if (files.length === 0) throw new InputError(`${quote(zip.name)} holds no .ts or .js file.`);
  // A folder that was zipped whole has its own name in front of each path.
  const [top] = files
    .map(({ name }) => name)
    .sort((a, b) => a.split('/').length - b.split('/').length);
  const folder = top.slice(0, top.lastIndexOf('/') + 1);
  const within = (name: string): string =>
    name.startsWith(folder) ? name.slice(folder.length) : name;
  return files
    .map((file) => new File([file], within(file.name)))
    .filter(({ name }) => !isProjects(name));
}

/** The learner's own files among those chosen, and in any zips among them. */
export async function unpack(chosen: readonly File[]): Promise<File[]> {
  const wanted = chosen.length > 1 ? chosen.filter(({ name }) => !CLUTTER.test(name)) : chosen;
  const opened = wanted.map(async (file) => ((await isZip(file)) ? filesIn(file) : [file]));
  return (await Promise.all(opened)).flat();
}
