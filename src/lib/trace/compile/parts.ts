import ts from 'typescript';
import type { PartKind, PartSite } from '#lib/trace/parts.ts';
import { isUse } from './analyse.ts';
import { hook, type Printer, type Rewrite } from './printer.ts';
import { isAnonymous, isAssignment, isSuperCall, unwrap } from './syntax.ts';
import { isMember, isUpdate } from './writes.ts';

const { SyntaxKind } = ts;
const NAMED_LITERALS = ['undefined', 'NaN', 'Infinity'];
const SHORT_CIRCUITS = [
  SyntaxKind.AmpersandAmpersandToken,
  SyntaxKind.BarBarToken,
  SyntaxKind.QuestionQuestionToken,
  SyntaxKind.AmpersandAmpersandEqualsToken,
  SyntaxKind.BarBarEqualsToken,
  SyntaxKind.QuestionQuestionEqualsToken,
];

/** Adds to `rewrite` a note of each sub-expression's value, and lists those in `sites`. */
export function notingParts(rewrite: Rewrite, sites: PartSite[]): Rewrite {
  const note = (node: ts.Node, kind: PartKind, code: string): string => {
    const whole = outermost(node);
    const [start, from] = [node.getStart(), whole.getStart()];
    sites.push({ kind, start, end: node.end, from, to: whole.end, optional: isOptional(whole) });
    return `(${hook('part', `(${code})`, sites.length - 1)})`;
  };
  return (printer, node) => {
    const rewritten = rewrite(printer, node);
    if (isShorthand(node)) return `${node.name.text}: ${note(node.name, 'name', node.name.text)}`;
    const kind = kindOf(printer, node);
    if (!kind) return rewritten;
    const code = rewritten ?? printer.copy(node);
    // `total += n` reads `total` first. A field is not read ahead, since it may have a getter.
    const read = variableReadBy(node);
    return note(node, kind, read ? `${note(read, 'name', read.text)}, ${code}` : code);
  };
}

function kindOf(printer: Printer, node: ts.Node): PartKind | null {
  if (!ts.isExpression(node) || unwrap(node) !== node || isAnonymous(node)) return null;
  const kind = kindByForm(printer, node) ?? (isOptional(outermost(node)) ? 'literal' : null);
  return kind && belongsToStep(node) && !isReference(printer, node) ? kind : null;
}

function kindByForm(printer: Printer, node: ts.Expression): PartKind | null {
  if (ts.isIdentifier(node)) return isVariable(printer, node) ? 'name' : null;
  if (node.kind === SyntaxKind.ThisKeyword) return 'name';
  if (isMember(node)) return 'member';
  if (ts.isCallExpression(node)) return isSuperCall(node) ? null : 'call';
  if (ts.isNewExpression(node) || ts.isTaggedTemplateExpression(node)) return 'call';
  if (ts.isAwaitExpression(node) || ts.isYieldExpression(node)) return 'call';
  if (ts.isTemplateExpression(node)) return 'call';
  if (isAssignment(node) || isUpdate(node) || ts.isDeleteExpression(node)) return 'write';
  if (ts.isPrefixUnaryExpression(node)) {
    return ts.isLiteralExpression(node.operand) ? null : 'operator';
  }
  const isOperation =
    ts.isBinaryExpression(node) || ts.isConditionalExpression(node) || ts.isTypeOfExpression(node);
  return isOperation ? 'operator' : null;
}

/** The `Math` of `Math.max` is a way to spell a name, and no value that anyone asks after. */
function isVariable(printer: Printer, node: ts.Identifier): boolean {
  if (!isUse(node) || NAMED_LITERALS.includes(node.text)) return false;
  if (ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node) return false;
  const isReceiver = isMember(node.parent) && node.parent.expression === node;
  if (!isReceiver || !printer.isFree(node)) return true;
  return printer.isImport(node) && !namespaceImports(printer.source).includes(node.text);
}

function namespaceImports({ statements }: ts.SourceFile): string[] {
  return statements.filter(ts.isImportDeclaration).flatMap(({ importClause }) => {
    const bindings = importClause?.namedBindings;
    return bindings && ts.isNamespaceImport(bindings) ? bindings.name.text : [];
  });
}

/** The node with the parentheses and type assertions around it. */
function outermost(node: ts.Node): ts.Node {
  const { parent } = node;
  return ts.isExpression(parent) && unwrap(parent) !== parent ? outermost(parent) : node;
}

function isOptional(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return parent.condition !== node;
  if (!ts.isBinaryExpression(parent)) return false;
  return parent.right === node && SHORT_CIRCUITS.includes(parent.operatorToken.kind);
}

/** Defaults of parameters, the heads of classes and a loop's `i++` run between steps. */
function belongsToStep(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPropertyDeclaration(parent)) return parent.initializer === node;
  if (ts.isArrowFunction(parent)) return parent.body === node;
  if (ts.isForStatement(parent)) return parent.incrementor !== node;
  if (ts.isFunctionLike(parent) || ts.isClassLike(parent) || ts.isEnumMember(parent)) return false;
  if (ts.isExpressionWithTypeArguments(parent) || ts.isCatchClause(parent)) return false;
  if (ts.isImportDeclaration(parent) || ts.isImportEqualsDeclaration(parent)) return false;
  if (ts.isExportDeclaration(parent)) return false;
  // The name may be a type's.
  if (ts.isExportAssignment(parent)) return !ts.isIdentifier(node);
  return ts.isStatement(parent) || belongsToStep(parent);
}

/** Where the language needs more of an expression than its value, it cannot be wrapped. */
function isReference(printer: Printer, inner: ts.Expression): boolean {
  const node = outermost(inner);
  const { parent } = node;
  const isCalled =
    ((ts.isCallExpression(parent) || ts.isNewExpression(parent)) && parent.expression === node) ||
    (ts.isTaggedTemplateExpression(parent) && parent.tag === node);
  if (isCalled && (ts.isIdentifier(inner) || isMember(inner))) return true;
  if (ts.isTaggedTemplateExpression(parent) && parent.template === node) return true;
  if (ts.isTypeOfExpression(parent)) return ts.isIdentifier(inner) && printer.isFree(inner);
  const goesOn = ts.isOptionalChain(parent) && parent.expression === node;
  if (goesOn && !('questionDotToken' in parent && parent.questionDotToken)) return true;
  return ts.isDeleteExpression(parent) || isTarget(node);
}

export function isTarget(inner: ts.Node): boolean {
  const node = outermost(inner);
  const { parent } = node;
  if (isAssignment(parent)) return parent.left === node;
  if (isUpdate(parent)) return true;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) {
    return parent.initializer === node;
  }
  if (ts.isPropertyAssignment(parent)) return parent.initializer === node && isTarget(parent);
  const isInPattern =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isSpreadAssignment(parent);
  return isInPattern && isTarget(parent);
}

function isShorthand(node: ts.Node): node is ts.ShorthandPropertyAssignment {
  if (!ts.isShorthandPropertyAssignment(node) || node.name.text === '__proto__') return false;
  return belongsToStep(node) && !isTarget(node);
}

function variableReadBy(node: ts.Node): ts.Identifier | null {
  const isCompound = isAssignment(node) && node.operatorToken.kind !== SyntaxKind.EqualsToken;
  const target = isCompound ? unwrap(node.left) : null;
  return target && ts.isIdentifier(target) ? target : null;
}
