import type { Forest, Tree } from '#lib/diagrams/shapes/scene/forest.ts';
import type { Link } from '#lib/diagrams/shapes/survey/family.ts';
import type { Ref } from '#lib/trace/query/values.ts';

/** A node that is drawn, or a fold that stands for `hidden` nodes from `node` down. */
export interface Twig {
  readonly node: Ref;
  readonly link: Link | null;
  hidden: number;
  readonly children: Twig[];
}

const WHOLE = 40;
const CROWN = 7;
const MOST_MARKED = 5;
const [WHOLE_PATH, PATH_END] = [9, 3];
const MOST_CHILDREN = 6;

/** A big tree keeps its top, and the ways down to the nodes that matter now. */
export function prune(forest: Forest, tree: Tree, marked: readonly Ref[]): Map<Ref, Twig> {
  const { nodes } = tree;
  const shown = new Set(nodes.length <= WHOLE ? nodes : nodes.slice(0, CROWN));
  for (const node of marked
    .filter((one) => forest.treeOf.get(one) === tree)
    .slice(0, MOST_MARKED)) {
    const path = [node];
    for (
      let up = forest.hangsBy.get(node);
      up && path.length <= WHOLE_PATH;
      up = forest.hangsBy.get(up.parent)
    ) {
      path.push(up.parent);
    }
    for (const kept of path.length > WHOLE_PATH ? path.slice(0, PATH_END) : path) shown.add(kept);
    const below = forest.linksOf(node).filter((link) => forest.isBranch(link));
    for (const { to } of below.slice(0, MOST_CHILDREN)) shown.add(to);
  }

  const twigs = new Map<Ref, Twig>();
  for (const node of nodes) {
    const hanging = forest.hangsBy.get(node);
    const above = hanging && twigs.get(hanging.parent);
    // Folded siblings share one fold, unless their sides tell them apart.
    const beside = forest.family.form === 'binary tree' ? undefined : above?.children.at(-1);
    let twig = shown.has(node) ? undefined : [above, beside].find((one) => one?.hidden);
    if (!twig)
      above?.children.push((twig = { node, link: hanging!.link, hidden: 0, children: [] }));
    twig ??= { node, link: null, hidden: 0, children: [] };
    if (!shown.has(node)) twig.hidden++;
    twigs.set(node, twig);
  }
  return twigs;
}
