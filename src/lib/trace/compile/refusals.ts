import ts from 'typescript';
import { MARK } from '#lib/trace/program.ts';
import { errorAt } from './compile-error.ts';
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
