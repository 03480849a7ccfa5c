import ts from 'typescript';

export type FunctionNode = ts.FunctionLikeDeclaration & { readonly body: ts.ConciseBody };

export function isFunctionWithBody(node: ts.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && 'body' in node && node.body !== undefined;
}

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && !!ts.getModifiers(node)?.some((word) => word.kind === kind);
}

/** True for what the compiler erases. */
export function isErased(node: ts.Node): boolean {
  if (ts.isExpressionWithTypeArguments(node)) return false;
  if (ts.isHeritageClause(node)) return node.token === ts.SyntaxKind.ImplementsKeyword;
  if (ts.isModuleDeclaration(node) && isEmptyNamespace(node)) return true;
  if (ts.isPropertyDeclaration(node) && hasModifier(node, ts.SyntaxKind.AbstractKeyword))
    return true;
  return (
    ts.isTypeNode(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isTypeParameterDeclaration(node) ||
    (ts.isFunctionLike(node) && !isFunctionWithBody(node)) ||
    hasModifier(node, ts.SyntaxKind.DeclareKeyword)
  );
}

function isEmptyNamespace({ body }: ts.ModuleDeclaration): boolean {
  return !body || (ts.isModuleBlock(body) ? body.statements.every(isErased) : isErased(body));
}

/** Looks through parentheses and type assertions. */
export function unwrap(node: ts.Expression): ts.Expression {
  const isWrapper =
    ts.isParenthesizedExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node);
  return isWrapper ? unwrap(node.expression) : node;
}

export function boundNames(name: ts.BindingName): ts.Identifier[] {
  if (ts.isIdentifier(name)) return name.text === 'this' ? [] : [name];
  return name.elements.flatMap((part) => (ts.isBindingElement(part) ? boundNames(part.name) : []));
}

/** Such an expression takes its `name` from the place it is put, so it must not be wrapped. */
export function isAnonymous(expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (ts.isArrowFunction(node)) return true;
  return (ts.isFunctionExpression(node) || ts.isClassExpression(node)) && !node.name;
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function isSuperCall(node: ts.Node): boolean {
  return ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword;
}

export function contains(node: ts.Node, matches: (node: ts.Node) => boolean): boolean {
  return matches(node) || !!ts.forEachChild(node, (child) => contains(child, matches));
}

/** A property's name, unless it is computed. */
export function literalName(name: ts.PropertyName): string | null {
  if (ts.isComputedPropertyName(name)) return null;
  return ts.isBigIntLiteral(name) ? String(BigInt(name.text.slice(0, -1))) : name.text;
}
