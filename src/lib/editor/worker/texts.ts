import library from 'virtual:course/library';
import type { Files } from '#lib/editor/prepared.ts';
import type { ReadFile } from '#lib/trace/compile/imports.ts';
import { NODE_MODULES, PACKAGES, standInFor } from '#lib/trace/compile/stand-ins.ts';
import globals from './globals.d.txt?raw';

const language = import.meta.glob<string>(
  ['/node_modules/typescript/lib/lib.{es,decorators}*.d.ts', '!**/*.full.d.ts'],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

const xstate = import.meta.glob<string>(
  ['/node_modules/xstate/dist/declarations/src/**/*.d.ts', '!**/graph/**'],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

function renamed(files: Files, rename: (path: string) => string): [string, string][] {
  return Object.entries(files).map(([path, text]) => [rename(path), text]);
}

/** The course's own code, by the paths that programs use. */
export const LIBRARY: ReadonlyMap<string, string> = new Map(Object.entries(library));

const MODULE_NAMES = [...NODE_MODULES.flatMap((name) => [name, `node:${name}`]), ...PACKAGES];

/** A stand-in's own source gives its types. */
function declareModule(name: string): string {
  const path = standInFor(name)!;
  const text = LIBRARY.get(path)!;
  const whole = `import ${/^export default /m.test(text) ? '' : '* as '}whole from '${path}';`;
  const body = /^export (?!default )/m.test(text)
    ? `${whole} export default whole; export * from '${path}';`
    : `${whole} export = whole;`;
  return `declare module '${name}' { ${body} }\n`;
}

export const GLOBALS_FILE = '/globals.d.ts';
export const XSTATE_FOLDER = '/xstate/';

/** The types of the language, the sandbox and xstate, by their paths in the checker. */
export const DECLARATIONS: ReadonlyMap<string, string> = new Map([
  ...renamed(language, (path) => path.slice(path.lastIndexOf('/'))),
  ...renamed(xstate, (path) => path.replace(/.*\/declarations\/src\//, XSTATE_FOLDER)),
  [GLOBALS_FILE, globals + MODULE_NAMES.map(declareModule).join('')],
]);

export function overlay(files: Files): ReadFile {
  return (path) => (Object.hasOwn(files, path) ? files[path] : LIBRARY.get(path));
}
