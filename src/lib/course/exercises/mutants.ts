import ts from 'typescript';

/** A right answer with one small change, which the tests should notice. */
export interface Mutant {
  /** As in `if (a < b) { where < becomes <=`. It has no line number, so it outlives edits. */
  readonly name: string;
  readonly code: string;
}

type Change = readonly [node: ts.Node, replacement: string];

const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '<': ['<=', '>'],
  '<=': ['<'],
  '>': ['>=', '<'],
  '>=': ['>'],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '%': ['*'],
};

/** Keeps a field's first value for every later object. */
const shared = (field: ts.PropertyDeclaration): string =>
  `((this.constructor as any).shared ??= ${field.initializer!.getText()})`;

function changesOf(node: ts.Node): Change[] {
  if (ts.isBinaryExpression(node)) {
    const { operatorToken } = node;
    return (OPERATORS[operatorToken.getText()] ?? []).map((other) => [operatorToken, other]);
  }
  if (ts.isNumericLiteral(node)) return [1, -1].map((by) => [node, `(${Number(node.text) + by})`]);
  if (node.kind === ts.SyntaxKind.TrueKeyword) return [[node, 'false']];
  if (node.kind === ts.SyntaxKind.FalseKeyword) return [[node, 'true']];
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken) {
    return [[node, node.operand.getText()]];
  }
  if (ts.isExpressionStatement(node) || (ts.isIfStatement(node) && !node.elseStatement)) {
    return [[node, ';']];
  }
  if (ts.isCallExpression(node) && node.arguments.length > 1) {
    const [first, second, ...rest] = node.arguments.map((argument) => argument.getText());
    return [[node, `${node.expression.getText()}(${[second, first, ...rest].join(', ')})`]];
  }
  if (ts.isPropertyDeclaration(node) && node.initializer) {
    const isObject = /^(\[|\{|new |Array\()/.test(node.initializer.getText());
    return isObject ? [[node.initializer, shared(node)]] : [];
  }
  return [];
}

const onOneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Lines that the starter has too are left alone, but for fields: they are not the learner's work. */
export function mutantsOf(code: string, starter: string): Mutant[] {
  const file = ts.createSourceFile('answer.ts', code, ts.ScriptTarget.Latest, true);
  const given = new Set(starter.split('\n').map(onOneLine));
  const lines = code.split('\n').map(onOneLine);
  const mutants: Mutant[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    for (const [changed, replacement] of changesOf(node)) {
      const line = lines[file.getLineAndCharacterOfPosition(changed.getStart()).line];
      if (given.has(line) && !ts.isPropertyDeclaration(node)) continue;
      const change = `${onOneLine(changed.getText())} becomes ${onOneLine(replacement)}`;
      mutants.push({
        name: replacement === ';' ? `${line} is dropped` : `${line} where ${change}`,
        code: code.slice(0, changed.getStart()) + replacement + code.slice(changed.getEnd()),
      });
    }
    node.forEachChild(visit);
  };
  visit(file);
  return mutants;
}
