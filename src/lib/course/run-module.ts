import { createRequire } from 'node:module';
import { diskPath, readFromDisk } from '#lib/sandbox/disk.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { resolveImport } from '#lib/trace/compile/imports.ts';
import { parse, transpilePlainly } from '#lib/trace/compile/transpile.ts';
import { mistakeAt } from './files.ts';
import { Mistake, placed } from '#lib/text/mistake.ts';

type Exports = Record<string, unknown>;

/** The exports of an author's TypeScript, which runs in the build itself with what it imports. */
export function runModule(path: string, loaded = new Map<string, Exports>()): Exports {
  if (loaded.has(path)) return loaded.get(path)!;
  const exports = {};
  loaded.set(path, exports);
  const require = (name: string): unknown => {
    const file = resolveImport(name, path, readFromDisk);
    if (file?.includes('/')) return runModule(file, loaded);
    try {
      return createRequire(diskPath(path))(name);
    } catch {
      throw mistakeAt(path, name, `"${name}" cannot be imported. Mend its name, or install it.`);
    }
  };
  try {
    Function(
      'exports',
      'require',
      transpilePlainly(parse(path, readFromDisk(path)!)),
    )(exports, require);
  } catch (error) {
    if (!(error instanceof CompileError)) throw placed(error, path, 1);
    throw new Mistake(path, error.place?.line ?? 1, error.message);
  }
  return exports;
}
