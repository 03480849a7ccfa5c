import { CONTENT, fromPlugins } from './config.ts';
import { filesBelow } from './files.ts';
import { courseFiles } from './folders.ts';

const OWN_LIBRARY = [
  ...['#lib/random', '#lib/text', '#lib/notebook/harness', '#lib/debugger/setup.ts'],
  ...['#lib/kit/project.ts', '#lib/kit/random.ts', '#lib/kit/setup.ts', '#lib/kit/tests.ts'],
  '#lib/trace/stand-ins',
];
/** It imports a package, which no program may. */
const NOT_FOR_PROGRAMS = /\/decode\.ts$/;

/** A TypeScript file, or those in a folder. */
export function filesOf(path: string): string[] {
  return path.endsWith('.ts') ? [path] : filesBelow(path).filter((file) => file.endsWith('.ts'));
}

/** What any learner's code can import. Plug-ins add to it, and so does each chapter's `programs/`. */
export function libraryFiles(): string[] {
  const programs = courseFiles(CONTENT).filter((path) => /\/programs\/.*\.ts$/.test(path));
  const paths = [...OWN_LIBRARY, ...fromPlugins('library'), ...programs].flatMap(filesOf);
  return paths.filter((path) => !NOT_FOR_PROGRAMS.test(path));
}
