import ts from 'typescript';
import type { KindTest } from './facts.ts';
import { placeOf } from './tree.ts';

const NAMES_A_KIND = /\.(#|get)?\w*(kind|type)(\(\))?$|\.constructor(\.name)?$/i;
const COMPARES = /^[!=]==?$/;

function subjectsOf(node: ts.Node): ts.Expression[] {
  if (ts.isSwitchStatement(node)) return [node.expression];
  const compares = ts.isBinaryExpression(node) && COMPARES.test(node.operatorToken.getText());
  return compares ? [node.left, node.right] : [];
}

export function kindTestIn(node: ts.Node): KindTest | [] {
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword) {
    return { ...placeOf(node), text: node.getText(), className: node.right.getText() };
  }
  const subject = subjectsOf(node).find((side) => NAMES_A_KIND.test(side.getText()));
  if (!subject) return [];
  const text = ts.isSwitchStatement(node) ? `switch (${subject.getText()})` : node.getText();
  return { ...placeOf(node), text, className: null };
}
