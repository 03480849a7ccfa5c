import manifest from '#package.json' with { type: 'json' };

/** Released paths whose files have moved, each with where it is now. */
export const MOVED: ReadonlyMap<string, string> = new Map(
  Object.entries(manifest.imports)
    .filter(([path]) => /^#lib\/.*\.ts$/.test(path))
    .map(([path, file]) => [path, file.replace('./src/lib/', '#lib/')]),
);

/** The `#lib/…` path that a specifier names, if it names the library at all. */
export function libraryPath(specifier: string): string | undefined {
  const path = specifier.replace(/^faceup\//, '#lib/kit/');
  if (!path.startsWith('#lib/')) return undefined;
  return MOVED.get(path.replace(/(\.[jt]s)?$/, '.ts')) ?? path;
}

/** The engine's or a lesson's, and not one that a learner has brought. */
export function isCourseFile(path: string): boolean {
  return /^(#|content\/)/.test(path);
}
