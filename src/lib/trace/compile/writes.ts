import ts from 'typescript';
import { readOnly } from './modules.ts';
import { privateMember, privateToken } from './names.ts';
import { hook, type Printer } from './printer.ts';
import { isAssignment, unwrap } from './syntax.ts';

export type Member = ts.PropertyAccessExpression | ts.ElementAccessExpression;

/** Something that can be assigned to. The operation stays as written; `note` looks afterwards. */
export interface Target {
  readonly code: string;
  /** Code that runs `operation`, notes what the target then holds, and gives the same result. */
  note(operation: string): string;
}

export function isMember(node: ts.Node): node is Member {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

/** Gives the code that first evaluates a receiver or key, and the code that names it again. */
export type Keep = (node: ts.Expression) => [first: string, again: string];

function keepInTemporary(printer: Printer): Keep {
  return (node) => {
    const temporary = printer.temporary();
    return [`(${temporary} = (${printer.print(node)}))`, temporary];
  };
}

export function targetOf(
  printer: Printer,
  expression: ts.Expression,
  keep = keepInTemporary(printer),
): Target {
  const node = unwrap(expression);
  if (isMember(node)) return memberTarget(node, keep);
  const binding = ts.isIdentifier(node) ? printer.binding(node.text, node) : undefined;
  const isImport = ts.isIdentifier(node) && printer.isImport(node);
  return {
    code: isImport ? readOnly(node.text) : printer.print(expression),
    note: (operation) => printer.noteVariable(binding, operation),
  };
}

function memberTarget(node: Member, keep: Keep): Target {
  const { kind } = node.expression;
  const isOwn = kind === ts.SyntaxKind.ThisKeyword || kind === ts.SyntaxKind.SuperKeyword;
  const [receiver, object] = isOwn ? [node.expression.getText(), 'this'] : keep(node.expression);
  if (ts.isElementAccessExpression(node)) {
    const [first, key] = keep(node.argumentExpression);
    return { code: `${receiver}[${first}]`, note: (done) => hook('put', done, object, key) };
  }
  const { name } = node;
  const code = `${receiver}.${name.text}`;
  if (!ts.isPrivateIdentifier(name)) {
    return { code, note: (done) => hook('put', done, object, JSON.stringify(name.text)) };
  }
  const member = privateMember(name);
  if (member && ts.isAccessor(member)) return { code, note: (done) => done };
  const token = JSON.stringify(privateToken(name));
  return {
    code,
    note: (done) => hook('setPrivate', done, object, token, `${object}.${name.text}`),
  };
}

const SHORT_CIRCUITS = new Map([
  [ts.SyntaxKind.AmpersandAmpersandEqualsToken, '&&'],
  [ts.SyntaxKind.BarBarEqualsToken, '||'],
  [ts.SyntaxKind.QuestionQuestionEqualsToken, '??'],
]);

export function printAssignment(printer: Printer, node: ts.BinaryExpression): string {
  const target = targetOf(printer, node.left);
  const value = printer.print(node.right);
  const operator = node.operatorToken.getText();
  const logic = SHORT_CIRCUITS.get(node.operatorToken.kind);
  if (!logic) return target.note(`${target.code} ${operator} ${value}`);
  if (!isMember(unwrap(node.left))) {
    return `(${target.code} ${logic} (${target.note(`${target.code} = ${value}`)}))`;
  }
  const [wrote, result] = [printer.temporary(), printer.temporary()];
  const operation = `${target.code} ${operator} (${wrote} = true, ${value})`;
  return `(${wrote} = false, ${result} = (0, ${operation}), ${wrote} ? ${target.note(result)} : ${result})`;
}

type Update = ts.PrefixUnaryExpression | ts.PostfixUnaryExpression;

export function isUpdate(node: ts.Node): node is Update {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false;
  const { operator } = node;
  return operator === ts.SyntaxKind.PlusPlusToken || operator === ts.SyntaxKind.MinusMinusToken;
}

export function printUpdate(printer: Printer, node: Update): string {
  const target = targetOf(printer, node.operand);
  const operator = ts.tokenToString(node.operator);
  const isPrefix = ts.isPrefixUnaryExpression(node);
  return target.note(isPrefix ? `${operator}${target.code}` : `${target.code}${operator}`);
}

export function printDelete(printer: Printer, node: ts.DeleteExpression): string {
  const member = unwrap(node.expression);
  if (!isMember(member) || member.expression.kind === ts.SyntaxKind.SuperKeyword) {
    return printer.copy(node);
  }
  const [object, key] = [printer.temporary(), printer.temporary()];
  const name = ts.isElementAccessExpression(member)
    ? hook('key', `(${printer.print(member.argumentExpression)})`)
    : JSON.stringify(member.name.text);
  const dot = ts.isOptionalChain(member) ? '?.' : '';
  const operation = `delete (${object} = ${printer.print(member.expression)})${dot}[${key} = ${name}]`;
  return hook('deleted', operation, object, key);
}

export function isWrite(node: ts.Node): boolean {
  return isAssignment(node) || isUpdate(node) || ts.isDeleteExpression(node);
}

/** True in a parameter list or an enum, where the enclosing function's temporaries are not ours. */
export function lacksActivation(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParameter(parent) || ts.isEnumMember(parent)) return true;
  if (ts.isStatement(parent) || (ts.isArrowFunction(parent) && parent.body === node)) return false;
  if (ts.isPropertyDeclaration(parent) && parent.initializer === node) return false;
  return lacksActivation(parent);
}
