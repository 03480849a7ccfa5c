import {
  backOf,
  type Family,
  type Link,
  linksOf,
  MOST_NODES,
} from '#lib/diagrams/shapes/survey/family.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import type { Sight } from './sight.ts';

/** Nodes that hang from one root, each before its children. A list is a tree with no branches. */
export interface Tree {
  readonly nodes: readonly Ref[];
  readonly cutOff: boolean;
}

/** The nodes of one family at one step, each in one tree. Any other link breaks the shape. */
export class Forest {
  readonly trees: Tree[] = [];
  readonly treeOf = new Map<Ref, Tree>();
  /** The link by which each node hangs in its tree. */
  readonly hangsBy = new Map<Ref, { readonly parent: Ref; readonly link: Link }>();
  readonly #links = new Map<Ref, Link[]>();

  constructor(
    private readonly sight: Sight,
    readonly family: Family,
  ) {}

  /** There were more nodes than are read at a step. */
  get isPartial(): boolean {
    return this.treeOf.size >= MOST_NODES;
  }

  linksOf(node: Ref): Link[] {
    const { recording, time } = this.sight;
    let links = this.#links.get(node);
    if (!links) this.#links.set(node, (links = linksOf(recording, this.family, node, time)));
    return links;
  }

  backOf(node: Ref): Ref | null {
    return backOf(this.sight.recording, this.family, node, this.sight.time);
  }

  isBranch(link: Link): boolean {
    return this.hangsBy.get(link.to)?.link === link;
  }

  /** Takes in all that some nodes lead to. Nodes that are in a tree already stay in it. */
  plant(entries: readonly Ref[], cutOff = false): void {
    const reached = new Set(entries.filter((entry) => !this.treeOf.has(entry)));
    const hanging = new Set<Ref>();
    for (const node of reached) {
      if (reached.size >= MOST_NODES) break;
      const back = this.backOf(node);
      if (back && !this.treeOf.has(back)) reached.add(back);
      for (const { to } of this.linksOf(node)) {
        if (this.treeOf.has(to)) continue;
        reached.add(to);
        if (to !== node) hanging.add(to);
      }
    }
    const tops = [...reached].filter((node) => !hanging.has(node));
    // A root that is named comes before one that only a stale link back leads to.
    const named = new Set(entries);
    const isStale = (top: Ref): boolean =>
      !named.has(top) && this.linksOf(top).every(({ to }) => this.backOf(to) !== top);
    const roots = [...tops.filter((top) => !isStale(top)), ...entries, ...tops, ...reached];
    for (const root of roots) this.#grow(root, cutOff);
  }

  #grow(root: Ref, cutOff: boolean): void {
    if (this.treeOf.has(root) || this.isPartial) return;
    const nodes = [root];
    const tree = { nodes, cutOff };
    this.trees.push(tree);
    this.treeOf.set(root, tree);
    for (const parent of nodes) {
      for (const link of this.linksOf(parent)) {
        if (this.treeOf.has(link.to) || this.isPartial) continue;
        this.treeOf.set(link.to, tree);
        this.hangsBy.set(link.to, { parent, link });
        nodes.push(link.to);
      }
    }
  }

  /** The links of a tree that are no branches: they close a cycle, or share a node. */
  straysOf({ nodes }: Tree): { readonly from: Ref; readonly link: Link }[] {
    const strays = [];
    for (const from of nodes) {
      for (const link of this.linksOf(from)) {
        if (!this.isBranch(link) && this.treeOf.has(link.to)) strays.push({ from, link });
      }
    }
    return strays;
  }

  /** How many nodes a tree's root leads to, in other trees too. */
  sizeOf(tree: Tree): string {
    const isWhole = this.straysOf(tree).length === 0;
    const reached = new Set(isWhole ? [] : tree.nodes);
    for (const node of reached) {
      for (const { to } of this.linksOf(node)) if (this.treeOf.has(to)) reached.add(to);
    }
    return `${reached.size || tree.nodes.length}${this.isPartial ? ' or more' : ''}`;
  }
}
