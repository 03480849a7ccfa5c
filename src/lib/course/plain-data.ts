import { parse, transpilePlainly } from '#lib/trace/compile/transpile.ts';
import { fileName } from '#lib/trace/program.ts';
import { mistakeAt } from './exercises/files.ts';

/** The exports of a file that an author writes as TypeScript, but which may import only types. */
export function exportsOf(path: string, text: string): Record<string, unknown> {
  const exports = {};
  const require = (name: string): never => {
    throw mistakeAt(path, name, `${fileName(path)} holds plain data. Import only types here.`);
  };
  Function('exports', 'require', transpilePlainly(parse(path, text)))(exports, require);
  return exports;
}
