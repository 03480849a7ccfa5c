import ts from 'typescript';
import type { ClassFacts, MemberFacts } from './facts.ts';
import { placeOf } from './tree.ts';

type Member =
  ts.PropertyDeclaration | ts.ParameterDeclaration | ts.MethodDeclaration | ts.AccessorDeclaration;

const VIEW_TYPE = /^(readonly\b|Readonly|Iterable|Iterator)/;

function isMember(node: ts.Node): node is Member {
  if (ts.isParameter(node)) return ts.isParameterPropertyDeclaration(node, node.parent);
  return ts.isPropertyDeclaration(node) || ts.isMethodDeclaration(node) || ts.isAccessor(node);
}

function kindOf(member: Member): MemberFacts['kind'] {
  if (ts.isMethodDeclaration(member)) return 'method';
  if (ts.isGetAccessor(member)) return 'getter';
  return ts.isSetAccessor(member) ? 'setter' : 'field';
}

function bodyOf(member: Member): MemberFacts['body'] {
  if (!('body' in member) || !member.body) return 'none';
  const [first] = member.body.statements;
  if (!first || (ts.isReturnStatement(first) && !first.expression)) return 'empty';
  return ts.isThrowStatement(first) ? 'throws' : 'works';
}

function fieldGivenBy(member: Member): string | null {
  const [first] = ('body' in member && member.body?.statements) || [];
  const given = first && ts.isReturnStatement(first) ? first.expression?.getText() : '';
  return /^this\.(#?\w+)$/.exec(given ?? '')?.[1] ?? null;
}

function memberFacts(member: Member): MemberFacts {
  const has = (flag: ts.ModifierFlags): boolean => !!(ts.getCombinedModifierFlags(member) & flag);
  const name = member.name.getText();
  return {
    ...placeOf(member.name),
    name,
    kind: kindOf(member),
    isPublic: !name.startsWith('#') && !has(ts.ModifierFlags.NonPublicAccessibilityModifier),
    isStatic: has(ts.ModifierFlags.Static),
    isReadonly: has(ts.ModifierFlags.Readonly),
    isView: VIEW_TYPE.test(member.type?.getText() ?? ''),
    gives: fieldGivenBy(member),
    body: bodyOf(member),
  };
}

export function classFacts(node: ts.ClassLikeDeclaration): ClassFacts {
  const named = (keyword: ts.SyntaxKind): string[] =>
    (node.heritageClauses ?? [])
      .filter(({ token }) => token === keyword)
      .flatMap(({ types }) => types.map(({ expression }) => expression.getText()));
  const declared = node.members.flatMap((member): ts.Node[] =>
    ts.isConstructorDeclaration(member) ? [...member.parameters] : [member],
  );
  return {
    ...placeOf(node.name ?? node),
    name: node.name?.text ?? '',
    parent: named(ts.SyntaxKind.ExtendsKeyword)[0] ?? null,
    interfaces: named(ts.SyntaxKind.ImplementsKeyword),
    members: declared.filter(isMember).map(memberFacts),
  };
}
