// A program without its names and layout, so that two can be compared.
import ts from 'typescript';
import type { Files } from '#lib/editor/prepared.ts';
import type { Skeleton } from './facts.ts';
import { nodesIn } from './tree.ts';

const isScope = (node: ts.Node): boolean =>
  [ts.isSourceFile, ts.isBlock, ts.isCaseBlock, ts.isCatchClause, ts.isFunctionLike].some((is) =>
    is(node),
  ) || ts.isIterationStatement(node, false);

/** None of these changes what the program does. */
const isDecoration = (node: ts.Node): boolean =>
  (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) ||
  (ts.isModifier(node) && node.kind !== ts.SyntaxKind.StaticKeyword) ||
  [
    ...[ts.isImportDeclaration, ts.isInterfaceDeclaration, ts.isTypeAliasDeclaration],
    ...[ts.isTypeParameterDeclaration, ts.isEmptyStatement],
  ].some((is) => is(node));

const isWrapping = (node: ts.Node): boolean =>
  (ts.isBlock(node) && node.statements.length === 1) ||
  [ts.isParenthesizedExpression, ts.isNonNullExpression, ts.isAsExpression].some((is) => is(node));

function nameIn(node: ts.Node): string[] {
  const { name } = node as ts.NamedDeclaration;
  return name && ts.isMemberName(name) ? [name.text] : [];
}

const declaresMember = (node: ts.Node): boolean =>
  ts.isClassElement(node) ||
  ts.isPropertySignature(node) ||
  ts.isPropertyAssignment(node) ||
  ts.isShorthandPropertyAssignment(node) ||
  ts.isParameterPropertyDeclaration(node, node.parent);

const declaresVariable = (node: ts.Node): boolean =>
  [
    ...[ts.isVariableDeclaration, ts.isParameter, ts.isBindingElement],
    ...[ts.isFunctionDeclaration, ts.isClassDeclaration, ts.isEnumDeclaration],
  ].some((is) => is(node));

function isMemberUse(name: ts.Node): boolean {
  const { parent } = name;
  if (ts.isBindingElement(parent)) return parent.propertyName === name;
  return (parent as ts.NamedDeclaration).name === name && !declaresVariable(parent);
}

/** Only the names that the program chose are numbered: `pop` must still differ from `shift`. */
function wordsOf(source: ts.SourceFile, chosen: ReadonlySet<string>): string[] {
  const variables = nodesIn(source)
    .filter(declaresVariable)
    .flatMap((node) => nameIn(node).map((name) => `${name} ${placeOf(node.parent)}`));
  const [declared, numbers] = [new Set(variables), new Map<string, number>()];
  const numbered = (key: string): string =>
    `$${(numbers.has(key) ? numbers : numbers.set(key, numbers.size)).get(key)}`;
  const shared = (text: string, kind: string): string =>
    chosen.has(kind + text) ? numbered(kind + text) : text;
  const variable = (name: ts.MemberName): string => {
    const keyIn = (scope: ts.Node): string => `${name.text} ${placeOf(scope)}`;
    const scope = ts.findAncestor(name, (node) => isScope(node) && declared.has(keyIn(node)));
    return scope ? numbered(keyIn(scope)) : shared(name.text, '');
  };

  const words: string[] = [];
  const visit = (node: ts.Node): void => {
    if (isDecoration(node)) return;
    if (isWrapping(node)) return node.forEachChild(visit);
    if (ts.isShorthandPropertyAssignment(node)) {
      const pair = [shared(node.name.text, '.'), variable(node.name)];
      return void words.push(`(${ts.SyntaxKind.PropertyAssignment}`, ...pair, ')');
    }
    if (ts.isMemberName(node))
      return void words.push(isMemberUse(node) ? shared(node.text, '.') : variable(node));
    if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node))
      return void words.push(JSON.stringify(node.text));
    words.push(`(${node.kind}${'operator' in node ? `:${node.operator}` : ''}`);
    node.forEachChild(visit);
    words.push(')');
  };
  visit(source);
  return words;
}

/** Tells the nearest scope from every other in its file. */
function placeOf(node: ts.Node): string {
  const { kind, pos } = ts.findAncestor(node, isScope)!;
  return `${kind}@${pos}`;
}

export function skeleton(files: Files): Skeleton {
  const sources = Object.entries(files).map(([path, text]) =>
    ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true),
  );
  const isTopLevel = (node: ts.Node): boolean =>
    declaresVariable(node) && ts.isSourceFile(ts.findAncestor(node.parent, isScope)!);
  const nodes = sources.flatMap(nodesIn);
  const members = nodes
    .filter(declaresMember)
    .flatMap(nameIn)
    .map((name) => `.${name}`);
  const chosen = new Set([...members, ...nodes.filter(isTopLevel).flatMap(nameIn)]);
  const words = sources.map((source) => wordsOf(source, chosen));
  return {
    text: words
      .map((each) => each.join(' '))
      .sort()
      .join('\n'),
    size: words.flat().filter((word) => word !== ')').length,
  };
}
