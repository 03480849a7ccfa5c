import ts from 'typescript';
import type { Extent, SiteKind } from '#lib/trace/program.ts';
import { literalName, boundNames, isAssignment, unwrap } from './syntax.ts';
import { isUpdate } from './writes.ts';

/** The extent of a site that has no body and assigns nothing. */
export function bareExtent(end: number): Extent {
  return { through: end, bodyStart: end, bodyEnd: end, assigns: '' };
}

/** `node` is what takes the step, and `end` is the end of its head. */
export function extentOf(kind: SiteKind, node: ts.Node, end: number): Extent {
  if (ts.isLabeledStatement(node)) return extentOf(kind, node.statement, end);
  const whole = kind === 'test' && !ts.isStatement(node) ? node.parent : node;
  const body = ts.isIfStatement(whole)
    ? whole.thenStatement
    : ts.isIterationStatement(whole, false) && whole.statement;
  const assigned = new Set(headOf(kind, whole, end).flatMap(assignedIn));
  return {
    // A class's members are not run by its statement.
    through: ts.isClassDeclaration(whole) ? end : whole.end,
    bodyStart: body ? body.pos : end,
    bodyEnd: body ? body.end : end,
    assigns: [...assigned].join(' '),
  };
}

function headOf(kind: SiteKind, node: ts.Node, end: number): ts.Node[] {
  if (ts.isForStatement(node)) {
    const head = kind === 'test' ? [node.incrementor, node.condition] : [node.initializer];
    return head.filter((part) => part !== undefined);
  }
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) return [node.initializer];
  if (ts.isIterationStatement(node, false)) {
    return kind === 'test' ? [(node as ts.WhileStatement).expression] : [];
  }
  return node.end === end ? [node] : node.getChildren().filter((child) => child.end <= end);
}

function assignedIn(node: ts.Node): string[] {
  if (ts.isFunctionLike(node) || ts.isClassLike(node)) return [];
  const names = targetsOf(node);
  ts.forEachChild(node, (child) => void names.push(...assignedIn(child)));
  return names;
}

function targetsOf(node: ts.Node): string[] {
  if (ts.isVariableDeclaration(node)) return boundNames(node.name).map(({ text }) => text);
  if (ts.isPropertyDeclaration(node)) return [`.${literalName(node.name)}`];
  if (isAssignment(node)) return namesIn(node.left);
  if (isUpdate(node)) return namesIn(node.operand);
  if (ts.isDeleteExpression(node)) return namesIn(node.expression);
  const isLoopVariable =
    'initializer' in node.parent && ts.isIterationStatement(node.parent, false);
  return isLoopVariable && ts.isExpression(node) ? namesIn(node) : [];
}

function namesIn(target: ts.Node): string[] {
  const node = ts.isExpression(target) ? unwrap(target) : target;
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isPropertyAccessExpression(node)) return [`.${node.name.text}`];
  if (ts.isElementAccessExpression(node)) return ['[]'];
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap(namesIn);
  if (ts.isObjectLiteralExpression(node)) return node.properties.flatMap(namesIn);
  if (ts.isShorthandPropertyAssignment(node)) return [node.name.text];
  if (ts.isPropertyAssignment(node)) return namesIn(node.initializer);
  return ts.isSpreadElement(node) || ts.isSpreadAssignment(node) ? namesIn(node.expression) : [];
}
