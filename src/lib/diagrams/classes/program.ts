import ts from 'typescript';

const LIBRARY = '/library.d.ts';

// Enough of the standard library to infer what a field holds, at a fraction of the real one's cost.
const DECLARATIONS = `
  interface ReadonlyArray<T> {
    readonly [index: number]: T;
    map<U>(make: (item: T, index: number) => U): U[];
  }
  interface Array<T> extends ReadonlyArray<T> {}
  interface Iterable<T> {}
  interface ReadonlySet<T> {}
  interface ReadonlyMap<K, V> {}
  declare class Set<T> { constructor(items?: readonly T[]) }
  declare class Map<K, V> { constructor(entries?: readonly (readonly [K, V])[]) }
  declare const Array: {
    new <T>(length?: number): T[];
    from<U>(source: unknown, make: (item: unknown, index: number) => U): U[];
  };
`;

export const COLLECTIONS = new Set(
  'Array ReadonlyArray Iterable Set ReadonlySet Map ReadonlyMap'.split(' '),
);

/** The files as one TypeScript program. An import means the file whose path ends as it does. */
export function programOf(files: Readonly<Record<string, string>>): ts.Program {
  const paths = Object.keys(files);
  const texts = new Map([...Object.entries(files), [LIBRARY, DECLARATIONS]]);
  const host: ts.CompilerHost = {
    getSourceFile: (path) =>
      ts.createSourceFile(path, texts.get(path) ?? '', ts.ScriptTarget.Latest, true),
    resolveModuleNameLiterals: (names, importer) =>
      names.map(({ text }) => {
        const resolvedFileName = resolve(text, importer, paths);
        if (resolvedFileName === undefined) return { resolvedModule: undefined };
        return { resolvedModule: { resolvedFileName, extension: ts.Extension.Ts } };
      }),
    fileExists: (path) => texts.has(path),
    readFile: (path) => texts.get(path),
    writeFile: () => {},
    getDefaultLibFileName: () => LIBRARY,
    getCurrentDirectory: () => '',
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
  const target = ts.ScriptTarget.Latest;
  return ts.createProgram(paths, { strict: true, allowJs: true, types: [], target }, host);
}

function resolve(
  specifier: string,
  importer: string,
  paths: readonly string[],
): string | undefined {
  const parts = (path: string): string[] => path.replace(/\.[jt]s$/, '').split('/');
  const wanted = specifier.startsWith('.') ? parts(importer).slice(0, -1) : [];
  for (const part of parts(specifier)) {
    if (part === '..') wanted.pop();
    else if (part !== '.') wanted.push(part);
  }
  const likeness = (path: string): number => {
    const own = parts(path);
    let same = 0;
    while (same < own.length && own.at(-1 - same) === wanted.at(-1 - same)) same++;
    return same === own.length ? same + 0.5 : same;
  };
  return paths.filter((path) => likeness(path) > 0).sort((a, b) => likeness(b) - likeness(a))[0];
}
