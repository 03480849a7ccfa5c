import type { Family } from '#lib/diagrams/shapes/survey/family.ts';
import { isCollection } from '#lib/diagrams/shapes/survey/past.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import { plantCutOff } from './cut-off.ts';
import { Forest, type Tree } from './forest.ts';
import type { Sight } from './sight.ts';
import type { Walk } from './walk.ts';

/** The trees that are drawn together, under the title of their owner if they have one. */
export interface Grove {
  readonly forest: Forest;
  readonly owner: Ref | null;
  readonly trees: Tree[];
}

/** Sorts a family's nodes by owner. Nodes in `drawn` have a place elsewhere, such as in a bucket. */
export function grovesOf(
  sight: Sight,
  walk: Walk,
  family: Family,
  drawn: ReadonlySet<Ref>,
): Grove[] {
  const forest = new Forest(sight, family);
  const groves: Grove[] = [];
  const groveOf = new Map<Tree | undefined, Grove>();
  const isFree = (value: unknown): value is Ref =>
    family.has(value as Ref) && !drawn.has(value as Ref);
  const plant = (planting: () => void, home: (tree: Tree) => Grove): void => {
    const known = forest.trees.length;
    planting();
    for (const tree of forest.trees.slice(known)) {
      const joined = forest
        .straysOf(tree)
        .map(({ link }) => groveOf.get(forest.treeOf.get(link.to)));
      const grove = joined.find(Boolean) ?? home(tree);
      grove.trees.push(tree);
      groveOf.set(tree, grove);
    }
  };
  const groveFor = (owner: Ref | null): Grove =>
    groves.find((grove) => grove.owner === owner) ??
    groves[groves.push({ forest, owner, trees: [] }) - 1];

  for (const [owner, { fields, kept }] of walk.owners) {
    if (isCollection(owner) || drawn.has(owner)) continue;
    const entries = fields.map(({ value }) => value).filter(isFree);
    const isEmpty = !fields.some(({ value }) => family.has(value));
    if (isEmpty && sight.survey.everHolds(owner, kept, family)) groveFor(owner);
    plant(
      () => forest.plant(entries),
      () => groveFor(owner),
    );
  }

  // A node that a method is working on belongs with the method's object.
  const receivers = sight.calls.flatMap(({ variables }) =>
    variables.filter(({ name }) => name === 'this'),
  );
  const busy = receivers.flatMap(({ value }) => groves.filter(({ owner }) => owner === value));
  const lastCall = sight.calls.at(-1)!;
  const named = new Set(lastCall.variables.map(({ value }) => value));
  const host = (): Grove => busy[0] ?? (groves.length === 1 ? groves[0] : groveFor(null));
  plant(
    () => forest.plant([...walk.found].filter(isFree)),
    ({ nodes }) => (nodes.length > 1 && named.has(nodes[0]) ? groveFor(null) : host()),
  );
  if (groves.length > 0 && family.form !== 'graph' && !forest.isPartial) {
    plant(
      () => plantCutOff(sight, forest, drawn),
      () => busy[0] ?? groves[0],
    );
  }
  return groves;
}
