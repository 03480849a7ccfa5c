import ts from 'typescript';
import { holdingsOf, multiplicity } from './holdings.ts';
import { lineOf, membersOf, readMember, typeOf, type Declaration } from './members.ts';
import type { ClassInfo, Relation } from './model.ts';
import { programOf } from './program.ts';

type Ids = ReadonlyMap<ts.Node, string>;

/**
 * The top-level classes, interfaces and enums of `{path: source}`, and how they are related.
 * Code with errors is read as far as it goes. This loads the compiler: keep it off the page.
 */
export function readClasses(files: Readonly<Record<string, string>>): ClassInfo[] {
  const program = programOf(files);
  const checker = program.getTypeChecker();
  const found = Object.keys(files).flatMap((file) =>
    (program.getSourceFile(file)?.statements.filter(isDeclaration) ?? []).map((node) => ({
      node,
      id: `${file}:${node.pos}`,
      file,
    })),
  );
  const ids: Ids = new Map(found.map(({ node, id }) => [node, id]));
  return found.map(({ node, id, file }) => ({
    id,
    name: node.name?.text ?? 'default',
    kind: kindOf(node),
    typeParameters: ts.isEnumDeclaration(node)
      ? []
      : (node.typeParameters?.map(({ name }) => name.text) ?? []),
    file,
    line: lineOf(node.name ?? node),
    members: membersOf(node).map((member) => readMember(member, checker)),
    relations: ts.isEnumDeclaration(node)
      ? []
      : [
          ...supertypes(node, checker, ids).filter(({ to }) => to !== id),
          ...associations(node, checker, ids),
        ],
  }));
}

function isDeclaration(node: ts.Node): node is Declaration {
  return (
    ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node)
  );
}

function kindOf(node: Declaration): ClassInfo['kind'] {
  if (ts.isInterfaceDeclaration(node)) return 'interface';
  if (ts.isEnumDeclaration(node)) return 'enum';
  return ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract ? 'abstract' : 'class';
}

function supertypes(
  node: ts.ClassDeclaration | ts.InterfaceDeclaration,
  checker: ts.TypeChecker,
  ids: Ids,
): Relation[] {
  return (node.heritageClauses ?? []).flatMap(({ token, types }) =>
    types.map((supertype) => {
      const declaration = checker.getTypeAtLocation(supertype).getSymbol()?.declarations?.[0];
      const kind = token === ts.SyntaxKind.ExtendsKeyword ? 'extends' : 'implements';
      return { kind, to: (declaration && ids.get(declaration)) ?? supertype.getText() };
    }),
  );
}

function associations(node: Declaration, checker: ts.TypeChecker, ids: Ids): Relation[] {
  const has: Relation[] = [];
  const uses = new Set<string>();
  for (const member of membersOf(node)) {
    const isMethod = ts.isFunctionLike(member);
    for (const part of isMethod ? [member, ...member.parameters] : [member]) {
      for (const [target, range] of holdingsOf(typeOf(part, checker), checker)) {
        const to = ids.get(target);
        if (to === undefined) continue;
        const role = member.name?.getText();
        if (!isMethod)
          has.push({ kind: 'has', to, role, multiplicity: multiplicity(range, member) });
        else if (target !== node) uses.add(to);
      }
    }
  }
  for (const { to } of has) uses.delete(to);
  return [...has, ...[...uses].map((to): Relation => ({ kind: 'uses', to }))];
}
