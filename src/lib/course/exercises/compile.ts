import type { Files } from '#lib/editor/prepared.ts';
import type { Checker } from '#lib/notebook/exercises/check.ts';
import { checkoutSandbox, readFromDisk } from '#lib/sandbox/disk.ts';
import { COURSE_OPTIONS } from '#lib/sandbox/library.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import type { ReadFile } from '#lib/trace/compile/imports.ts';
import { type Module, XSTATE } from '#lib/trace/program.ts';

export function overDisk(files: Files): ReadFile {
  return (path) => files[path] ?? readFromDisk(path);
}

/** What `checkAnswer` needs in the build and in tests. */
export async function checkoutChecker(): Promise<Checker> {
  return {
    sandbox: await checkoutSandbox(),
    compile: async (entry, files) => compile(entry, overDisk(files), COURSE_OPTIONS),
  };
}

const compiled = new Map<string, { text: string; module: Module }>();

/** Every exercise needs the harness, so each file is compiled once, with its imports left blank. */
function plainModule(path: string, read: ReadFile): Module {
  const text = read(path)!;
  if (compiled.get(path)?.text !== text) {
    const alone: ReadFile = (other) => (other === path ? text : read(other) && '');
    const [module] = compile(path, alone, { unrecorded: () => true }).modules;
    compiled.set(path, { text, module });
  }
  return compiled.get(path)!.module;
}

/** These files and all that they import, compiled to run unrecorded. */
export function plainModules(entries: readonly string[], read: ReadFile): Module[] {
  const paths = new Set(entries);
  const modules: Module[] = [];
  for (const path of paths) {
    const module = plainModule(path, read);
    modules.push(module);
    for (const next of Object.values(module.imports)) if (next !== XSTATE) paths.add(next);
  }
  return modules;
}

/** The page has the course's library, but must be sent whatever comes from a chapter. */
export function chapterFiles(modules: readonly Module[], read: ReadFile): Files {
  const paths = modules.map(({ path }) => path).filter((path) => !path.startsWith('#'));
  return Object.fromEntries(paths.map((path) => [path, read(path)!]));
}
