import ts from 'typescript';
import { XSTATE } from '#lib/trace/program.ts';
import { errorAt } from './compile-error.ts';
import { libraryPath } from './library-paths.ts';
import { isStandIn, standInFor, UNSUPPORTED_PACKAGE } from './stand-ins.ts';
import { parse } from './transpile.ts';

/** Gives a file's text, or nothing if there is no such file. */
export type ReadFile = (path: string) => string | undefined;

/** The path that a specifier means, written as Node, TypeScript or a bundler would take it. */
export function resolveImport(specifier: string, from: string, read: ReadFile): string | undefined {
  if (specifier === XSTATE) return XSTATE;
  const isRelative = /^\.\.?(\/|$)/.test(specifier);
  const path = isRelative ? join(from, specifier) : libraryPath(specifier);
  if (path === undefined) return undefined;
  const endings = ['.ts', '.js', '.json', '/index.ts', '/index.js'].map((ending) => path + ending);
  const candidates = [path, path.replace(/js$/, 'ts'), ...endings];
  return candidates.find((candidate) => read(candidate) !== undefined);
}

function join(from: string, specifier: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of specifier.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** The files that `code`, compiled from `source`, needs. Imports of types alone have gone by now. */
export function findImports(
  source: ts.SourceFile,
  code: string,
  read: ReadFile,
): Record<string, string> {
  if (!code.includes('require')) return {};
  const refuse = (specifier: string, message: string): never => {
    const written = ts.preProcessFile(source.text, true, true).importedFiles;
    throw errorAt(
      source,
      written.find(({ fileName }) => fileName === specifier)?.pos ?? 0,
      message,
    );
  };
  const imports = requireCalls(parse('code.js', code)).map(({ specifier, isForEffect }) => {
    const path = resolveImport(specifier, source.fileName, read);
    // A stand-in's own parts can reach into the recorder.
    if (path && (!isStandIn(path) || isStandIn(source.fileName))) return [specifier, path];
    if (/^[./]/.test(specifier) || libraryPath(specifier)) {
      refuse(specifier, `Cannot find the file "${specifier}".`);
    }
    const standIn = standInFor(specifier);
    if (!standIn && isForEffect)
      refuse(specifier, `Faceup does not support importing "${specifier}".`);
    return [specifier, standIn ?? UNSUPPORTED_PACKAGE];
  });
  return Object.fromEntries(imports);
}

interface RequireCall {
  readonly specifier: string;
  /** It is a statement of the top level, so what matters is what loading the module does. */
  readonly isForEffect: boolean;
}

function requireCalls(code: ts.SourceFile): RequireCall[] {
  const found: RequireCall[] = [];
  let isShadowed = false;
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && node.text === 'require') {
      const { parent } = node;
      const [first] =
        ts.isCallExpression(parent) && parent.expression === node ? parent.arguments : [];
      if (first && ts.isStringLiteralLike(first)) {
        const isForEffect =
          ts.isExpressionStatement(parent.parent) && parent.parent.parent === code;
        found.push({ specifier: first.text, isForEffect });
      }
      isShadowed ||= ts.isFunctionDeclaration(parent) || ts.isVariableDeclaration(parent);
    }
    ts.forEachChild(node, visit);
  };
  visit(code);
  return isShadowed ? [] : found;
}
