import ts from 'typescript';
import type { Unit } from './facts.ts';
import { nodesIn, placeOf, tokensIn } from './tree.ts';

function nameOf(statement: ts.Statement): Pick<Unit, 'name' | 'kind'> {
  if (ts.isClassDeclaration(statement)) return { name: statement.name?.text ?? '', kind: 'class' };
  if (ts.isFunctionDeclaration(statement)) {
    return { name: statement.name?.text ?? '', kind: 'function' };
  }
  const [first] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
  return first?.initializer && ts.isFunctionLike(first.initializer)
    ? { name: first.name.getText(), kind: 'function' }
    : { name: '', kind: 'rest' };
}

/** A line of nothing but brackets is not counted, and `export` only says where the code lies. */
function linesOf(statement: ts.Statement): string[] {
  const lines = new Map<number, string[]>();
  for (const token of tokensIn(statement)) {
    if (token.kind === ts.SyntaxKind.ExportKeyword) continue;
    const { line } = placeOf(token);
    const text = ts.isStringLiteral(token) ? JSON.stringify(token.text) : token.getText();
    lines.set(line, [...(lines.get(line) ?? []), text]);
  }
  return [...lines.values()].map((texts) => texts.join(' ')).filter((line) => /\w/.test(line));
}

function isWork(node: ts.Node): boolean {
  return ts.isStatement(node) && !ts.isBlock(node) && !ts.isDeclarationStatement(node);
}

export function unitsOf({ statements }: ts.SourceFile): Unit[] {
  return statements
    .filter((statement) => !ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement))
    .map((statement) => ({
      ...placeOf(statement),
      ...nameOf(statement),
      lines: linesOf(statement),
      statements: nodesIn(statement).filter(isWork).length,
    }));
}
