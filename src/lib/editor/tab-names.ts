import { fileName } from '#lib/trace/program.ts';

/** Each file's name, with its folder if another file has the same name. */
export function tabName(path: string, paths: readonly string[]): string {
  const name = fileName(path);
  const isShared = paths.some((other) => other !== path && fileName(other) === name);
  return isShared ? path.split('/').slice(-2).join('/') : name;
}
