import ts from 'typescript';
import { MARK } from '#lib/trace/program.ts';
import type { Analysis } from './analyse.ts';
import { errorAt } from './compile-error.ts';
import { importedNames } from './modules.ts';
import { hasModifier, isErased } from './syntax.ts';

/** Throws at the first thing that could not be recorded truly, and names it. */
export function refuseUnsupported(source: ts.SourceFile): void {
  const visit = (node: ts.Node): void => {
    if (isErased(node)) return;
    const feature = unsupportedFeature(node);
    if (feature) throw errorAt(source, node.getStart(), `Faceup does not support ${feature}.`);
    ts.forEachChild(node, visit);
  };
  visit(source);
}

const NODE_GLOBALS = ['process', '__dirname', '__filename'];

/** A program that asks with `typeof` whether one is there can do without it. */
export function refuseNodeGlobals(source: ts.SourceFile, free: Analysis['freeNames']): void {
  for (const name of NODE_GLOBALS) {
    const uses = importedNames(source).includes(name) ? undefined : free.get(name);
    if (!uses || uses.some(({ parent }) => ts.isTypeOfExpression(parent))) continue;
    throw errorAt(source, uses[0].getStart(), `Faceup does not support Node's \`${name}\`.`);
  }
}

function unsupportedFeature(node: ts.Node): string | null {
  if (ts.isDecorator(node)) return 'decorators';
  if (ts.isWithStatement(node)) return 'the `with` statement';
  if (hasModifier(node, ts.SyntaxKind.AccessorKeyword)) return '`accessor` fields';
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) {
    return '`using` declarations';
  }
  if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
    return '`import.meta`';
  }
  if (ts.isMemberName(node) && node.text.includes(MARK)) return `the letter ${MARK} in a name`;
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return null;
  const callee = node.expression;
  if (callee.kind === ts.SyntaxKind.ImportKeyword) return 'dynamic `import()`';
  const makesCode = ts.isIdentifier(callee) && ['eval', 'Function'].includes(callee.text);
  return makesCode ? `\`${callee.text}\`, since code made at run time cannot be recorded` : null;
}
