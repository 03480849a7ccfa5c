import ts from 'typescript';
import { MARK } from '#lib/trace/program.ts';
import { errorAt } from './compile-error.ts';
import { hook, type Printer } from './printer.ts';
import { hasModifier, isErased } from './syntax.ts';

/** Throws at the first piece of syntax that could not be recorded truly, and names it. */
export function refuseUnsupported(source: ts.SourceFile): void {
  const visit = (node: ts.Node): void => {
    if (isErased(node)) return;
    const feature = unsupportedSyntax(node);
    if (feature) throw errorAt(source, node.getStart(), refusalOf(feature));
    ts.forEachChild(node, visit);
  };
  visit(source);
}

/** Code that ends the run in place of what cannot be recorded, if it is ever reached. */
export function printRefusal(printer: Printer, node: ts.Node): string | undefined {
  const feature = unsupportedAction(printer, node);
  return feature ? ` ${hook('outside.refuse', JSON.stringify(refusalOf(feature)))}` : undefined;
}

const refusalOf = (feature: string): string => `Faceup does not support ${feature}.`;

function unsupportedSyntax(node: ts.Node): string | null {
  if (ts.isDecorator(node)) return 'decorators';
  if (hasModifier(node, ts.SyntaxKind.AccessorKeyword)) return '`accessor` fields';
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) {
    return '`using` declarations';
  }
  return ts.isMemberName(node) && node.text.includes(MARK) ? `the letter ${MARK} in a name` : null;
}

function unsupportedAction(printer: Printer, node: ts.Node): string | null {
  if (ts.isWithStatement(node)) return 'the `with` statement';
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return null;
  const callee = node.expression;
  const makesCode =
    ts.isIdentifier(callee) && ['eval', 'Function'].includes(callee.text) && printer.isFree(callee);
  return makesCode ? `\`${callee.text}\`, since code made at run time cannot be recorded` : null;
}
