import type { Ref } from '#lib/trace/query/values.ts';
import { isLiteral, isObject, isVacant, type PastOf } from './past.ts';
import { reachOf } from './reach.ts';

/** A field that leads from nodes to nodes, with every link that it made. */
export interface LinkField {
  readonly name: string;
  readonly isMany: boolean;
  readonly edges: readonly (readonly [Ref, Ref])[];
}

/** Objects that link to their own kind, before it is known what shape they make. */
export interface Kin {
  readonly kinds: ReadonlySet<string>;
  readonly members: readonly Ref[];
  /** A field that never held anything is here too, with no edges. */
  readonly links: readonly LinkField[];
}

/** Literals have no class, and two classes may share a name, so the fields count too. */
export function kindOf(past: PastOf, object: Ref): string {
  return `${object.type.name} ${[...past(object).fields.keys()].sort()}`;
}

export function findKin(past: PastOf, objects: readonly Ref[]): Kin[] {
  const byKind = new Map<string, Ref[]>();
  for (const object of objects) {
    const kind = kindOf(past, object);
    if (!byKind.get(kind)?.push(object)) byKind.set(kind, [object]);
  }
  let groups: Set<string>[] = [];
  for (const [kind, members] of byKind) {
    for (const name of past(members[0]).fields.keys()) {
      const link = linkField(past, members, name);
      if (!link?.edges.some(([from, to]) => recurs(past, from, to, link))) continue;
      const joined = new Set([kind, ...link.edges.map(([, to]) => kindOf(past, to))]);
      const met = groups.filter((group) => [...joined].some((one) => group.has(one)));
      groups = groups.filter((group) => !met.includes(group));
      groups.push(new Set([...met, joined].flatMap((group) => [...group])));
    }
  }
  return groups.map((kinds) => {
    const members = [...kinds]
      .flatMap((kind) => byKind.get(kind) ?? [])
      .sort((a, b) => a.id - b.id);
    const names = new Set(members.flatMap((member) => [...past(member).fields.keys()]));
    const links = [...names]
      .flatMap((name) => linkField(past, members, name) ?? [])
      .filter(({ edges }) => edges.every(([, to]) => kinds.has(kindOf(past, to))));
    return { kinds, members, links };
  });
}

function linkField(past: PastOf, members: readonly Ref[], name: string): LinkField | null {
  const edges: [Ref, Ref][] = [];
  let isMany = false;
  for (const member of members) {
    const reach = reachOf(past, member, name);
    if (!reach) return null;
    isMany ||= reach.isMany;
    for (const target of reach.targets) edges.push([member, target]);
  }
  return { name, isMany, edges };
}

/** The link leads to another object that could go on in the same way. */
function recurs(past: PastOf, from: Ref, to: Ref, { name, isMany }: LinkField): boolean {
  if (from === to) return false;
  const onward = past(to).fields.get(name);
  if (onward) {
    const reach = reachOf(past, to, name);
    return reach !== null && (reach.isMany === isMany || onward.every(isVacant));
  }
  // In plain JavaScript, a leaf may never be given the field.
  const [own, other] = [past(from).fields, past(to).fields];
  const isSubset = other.size > 0 && [...other.keys()].every((field) => own.has(field));
  return from.type === to.type && isSubset && !isLiteral(from);
}

/** The nodes of tries that are bare objects, with a field for each letter that follows. */
export function findLetterNodes(past: PastOf, objects: readonly Ref[]): Set<Ref> {
  const letters = new Set<string>();
  const childrenOf = (object: Ref): [string, Ref][] =>
    [...past(object).fields].flatMap(([name, [first]]): [string, Ref][] =>
      name.length === 1 && isObject(first) && isLiteral(first) ? [[name, first]] : [],
    );
  const hasNulls = (object: Ref): boolean =>
    [...past(object).fields.values()].flat().includes(null);
  const nodes = new Set(
    objects
      .filter((object) => isLiteral(object) && !hasNulls(object))
      .filter((object) => childrenOf(object).some(([, child]) => childrenOf(child).length > 0)),
  );
  for (const node of nodes) {
    for (const [letter, child] of childrenOf(node)) {
      letters.add(letter);
      nodes.add(child);
    }
  }
  // Two letters may only be short names for left and right.
  return letters.size > 2 ? nodes : new Set();
}
