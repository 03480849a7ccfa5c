import ts from 'typescript';
import type { Member } from './model.ts';

export type Declaration = ts.ClassDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration;

const KINDS: Partial<Record<ts.SyntaxKind, Member['kind']>> = {
  [ts.SyntaxKind.PropertyDeclaration]: 'field',
  [ts.SyntaxKind.PropertySignature]: 'field',
  [ts.SyntaxKind.Parameter]: 'field',
  [ts.SyntaxKind.EnumMember]: 'field',
  [ts.SyntaxKind.MethodDeclaration]: 'method',
  [ts.SyntaxKind.MethodSignature]: 'method',
  [ts.SyntaxKind.Constructor]: 'constructor',
  [ts.SyntaxKind.GetAccessor]: 'get',
  [ts.SyntaxKind.SetAccessor]: 'set',
};

/** The members in source order, with a constructor's parameter properties among them. */
export function membersOf(declaration: Declaration): ts.NamedDeclaration[] {
  const members: readonly ts.NamedDeclaration[] = declaration.members;
  return members.flatMap((member) => {
    if (!ts.isConstructorDeclaration(member)) return KINDS[member.kind] ? [member] : [];
    const fields = member.parameters.filter((p) => ts.isParameterPropertyDeclaration(p, member));
    return [...fields, member];
  });
}

export function readMember(node: ts.NamedDeclaration, checker: ts.TypeChecker): Member {
  const name = node.name?.getText() ?? 'constructor';
  const has = (flag: ts.ModifierFlags): boolean => (ts.getCombinedModifierFlags(node) & flag) !== 0;
  const isPrivate = name.startsWith('#') || has(ts.ModifierFlags.Private);
  const parameters = ts.isFunctionLike(node) ? node.parameters : [];
  return {
    name,
    kind: KINDS[node.kind]!,
    visibility: isPrivate ? 'private' : has(ts.ModifierFlags.Protected) ? 'protected' : 'public',
    static: has(ts.ModifierFlags.Static),
    abstract: has(ts.ModifierFlags.Abstract),
    parameters: parameters.map((parameter) => ({
      name: (parameter.dotDotDotToken ? '...' : '') + oneLine(parameter.name),
      type: typeText(parameter, checker),
    })),
    type: typeText(node, checker),
    line: lineOf(node.name ?? node),
  };
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

/** What a field or parameter holds, or what a method returns. */
export function typeOf(node: ts.Declaration, checker: ts.TypeChecker): ts.Type {
  const signature = ts.isFunctionLike(node) && checker.getSignatureFromDeclaration(node);
  return signature ? signature.getReturnType() : checker.getTypeAtLocation(node);
}

function typeText(node: ts.Declaration & { type?: ts.Node }, checker: ts.TypeChecker): string {
  if (ts.isEnumMember(node) || ts.isConstructorDeclaration(node)) return '';
  const inferred = (): string =>
    checker.typeToString(checker.getBaseTypeOfLiteralType(typeOf(node, checker)));
  const text = node.type ? oneLine(node.type) : inferred().replace(/^(any|{})$/, '');
  return text.replaceAll('readonly ', '');
}

function oneLine(node: ts.Node): string {
  return node.getText().replace(/\s+/g, ' ');
}
