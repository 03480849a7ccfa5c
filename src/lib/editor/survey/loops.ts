import ts from 'typescript';
import type { Loop } from './facts.ts';
import { placeOf, tokensIn } from './tree.ts';

/** A name that is called, or follows a dot, says what the loop does. Any other only says to what. */
function isVariable(name: ts.Node): boolean {
  const { parent } = name;
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) return parent.expression !== name;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== name) return true;
  return parent.expression.kind === ts.SyntaxKind.ThisKeyword && isVariable(parent);
}

export function loopFacts(loop: ts.IterationStatement): Loop {
  const variables: string[] = [];
  const shapeOf = (token: ts.Node): string | [] => {
    const text = token.getText();
    if (ts.isLiteralExpression(token)) return 'constant';
    if (['this', '.', '{', '}', 'let', 'const', '!'].includes(text)) return [];
    if (!ts.isMemberName(token) || !isVariable(token)) return text;
    if (!variables.includes(text)) variables.push(text);
    return `variable${variables.indexOf(text)}`;
  };
  const tokens = tokensIn(loop).flatMap(shapeOf);
  return { ...placeOf(loop), shape: tokens.join(' '), tokens: tokens.length };
}
