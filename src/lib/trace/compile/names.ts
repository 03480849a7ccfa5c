import ts from 'typescript';
import { isAssignment, literalName } from './syntax.ts';

export const ANONYMOUS = '(anonymous)';

function keyName(name: ts.PropertyName): string {
  return literalName(name) ?? name.getText();
}

/** The name of a function, class or field: its own, or that of the place where it is put. */
export function nameOf(node: ts.Node): string {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  if (ts.isClassStaticBlockDeclaration(node)) return '(static block)';
  const { name } = node as ts.NamedDeclaration;
  return name ? keyName(name as ts.PropertyName) : nameOfPlace(node);
}

function nameOfPlace(node: ts.Node): string {
  const { parent } = node;
  const isWrapper =
    ts.isParenthesizedExpression(parent) ||
    ts.isAssertionExpression(parent) ||
    ts.isSatisfiesExpression(parent);
  if (isWrapper) return nameOfPlace(parent);
  if (ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent)) {
    return keyName(parent.name);
  }
  if (ts.isVariableDeclaration(parent) || ts.isBindingElement(parent) || ts.isParameter(parent)) {
    return ts.isIdentifier(parent.name) ? parent.name.text : ANONYMOUS;
  }
  if (isAssignment(parent)) {
    if (ts.isIdentifier(parent.left)) return parent.left.text;
    if (ts.isPropertyAccessExpression(parent.left)) return parent.left.name.text;
  }
  return ANONYMOUS;
}

/** The class that declares a member, or whose field holds a function. */
export function classNameOf(node: ts.Node): string {
  const member = ts.isPropertyDeclaration(node.parent) ? node.parent : node;
  return ts.isClassElement(member) && ts.isClassLike(member.parent) ? nameOf(member.parent) : '';
}

/** The class member that a private name refers to. */
export function privateMember(name: ts.PrivateIdentifier): ts.ClassElement | undefined {
  const isIt = (member: ts.ClassElement): boolean =>
    !!member.name && ts.isPrivateIdentifier(member.name) && member.name.text === name.text;
  const owner = ts.findAncestor(name, (node) => ts.isClassLike(node) && node.members.some(isIt));
  return (owner as ts.ClassLikeDeclaration | undefined)?.members.find(isIt);
}

/** Tells a private field from one of the same name in another class. */
export function privateToken(name: ts.PrivateIdentifier): string {
  const member = privateMember(name);
  return `${name.text} ${member ? nameOf(member.parent) : ''}`;
}
