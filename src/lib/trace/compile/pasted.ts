// JavaScript is often pasted into a file called main.ts, where strict mode would break it.
import ts from 'typescript';
import { STRICT } from '#lib/trace/module-code.ts';
import { analyse } from './analyse.ts';
import { isCourseFile } from './library-paths.ts';
import { contains, isAssignment, isErased } from './syntax.ts';

const COMMONJS = ['require', 'module', 'exports'];
const { SyntaxKind: Kind } = ts;
const TYPESCRIPT_ONLY = new Set([
  ...[Kind.EnumDeclaration, Kind.ModuleDeclaration, Kind.NonNullExpression],
  ...[Kind.PublicKeyword, Kind.PrivateKeyword, Kind.ProtectedKeyword, Kind.ReadonlyKeyword],
  ...[Kind.AbstractKeyword, Kind.OverrideKeyword],
]);

/** A learner's file with nothing in it that JavaScript lacks. */
export function mayBePasted(source: ts.SourceFile): boolean {
  const isTypeScript = (node: ts.Node): boolean =>
    TYPESCRIPT_ONLY.has(node.kind) || (isErased(node) && node.kind !== Kind.NullKeyword);
  return !isCourseFile(source.fileName) && !contains(source, isTypeScript);
}

/** It could run only as a script: it uses CommonJS, or does what strict mode forbids. */
export function isPastedScript(source: ts.SourceFile): boolean {
  if (/\.(m[jt]s|json)$/.test(source.fileName) || !mayBePasted(source)) return false;
  const text = source.text.replace(/^#!/, '//');
  if (!compiles(text)) return false;
  return (
    !compiles(STRICT + text) ||
    [...analyse(source, 0, false).freeNames].some(
      ([name, uses]) => COMMONJS.includes(name) || uses.some(isAssignedTo),
    )
  );
}

export function isAssignedTo(name: ts.Node): boolean {
  const { parent } = name;
  if (ts.isForInStatement(parent) || ts.isForOfStatement(parent))
    return parent.initializer === name;
  return (
    isAssignment(parent) && parent.left === name && parent.operatorToken.kind === Kind.EqualsToken
  );
}

function compiles(text: string): boolean {
  try {
    Function(text);
    return true;
  } catch {
    return false;
  }
}
