import ts from 'typescript';
import { fixedLength } from './fixed-length.ts';
import { COLLECTIONS } from './program.ts';

/** The fewest and the most objects of one class that a value can hold. */
type Range = readonly [number, number];
type Holdings = Map<ts.Declaration, Range>;

const DEEPEST = 6;

/** The declared types that a value holds, through arrays, tuples, unions, sets and maps. */
export function holdingsOf(type: ts.Type, checker: ts.TypeChecker, depth = 0): Holdings {
  const within = (parts: readonly ts.Type[]): Holdings[] =>
    depth < DEEPEST ? parts.map((part) => holdingsOf(part, checker, depth + 1)) : [];
  const typeArguments = (): readonly ts.Type[] =>
    checker.getTypeArguments(type as ts.TypeReference);
  const declaration = type.getSymbol()?.declarations?.[0];
  if (declaration && ts.isEnumMember(declaration)) return new Map([[declaration.parent, [1, 1]]]);
  if (type.isUnion()) {
    return combine(within(type.types), ([a, b], [c, d]) => [Math.min(a, c), Math.max(b, d)]);
  }
  if (checker.isTupleType(type)) {
    const isOpen = !(type as ts.TupleTypeReference).target.elementFlags.every(isRequired);
    const parts = within(typeArguments());
    return isOpen ? many(parts) : combine(parts, ([a, b], [c, d]) => [a + c, b + d]);
  }
  const isBuiltIn = declaration?.getSourceFile().isDeclarationFile;
  if (isBuiltIn && COLLECTIONS.has(type.symbol.name)) return many(within(typeArguments()));
  return new Map(declaration ? [[declaration, [1, 1]]] : []);
}

export function multiplicity([fewest, most]: Range, field: ts.Node): string {
  if (most === Infinity) return `${fixedLength(field) ?? '*'}`;
  return fewest === most ? `${most}` : `${fewest}..${most}`;
}

const isRequired = (flags: ts.ElementFlags): boolean => flags === ts.ElementFlags.Required;

function many(parts: readonly Holdings[]): Holdings {
  return new Map(parts.flatMap((part) => [...part.keys()].map((key) => [key, [0, Infinity]])));
}

function combine(parts: readonly Holdings[], merge: (a: Range, b: Range) => Range): Holdings {
  const keys = parts.flatMap((part) => [...part.keys()]);
  const rangeOf = (key: ts.Declaration): Range =>
    parts.map((part): Range => part.get(key) ?? [0, 0]).reduce(merge);
  return new Map(keys.map((key) => [key, rangeOf(key)]));
}
