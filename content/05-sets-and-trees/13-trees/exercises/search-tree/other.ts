import { type Comparator, TreeNode } from './given.ts';

export class SearchTree<T> {
  #root: TreeNode<T> | null = null;
  readonly #compare: Comparator<T>;

  constructor(compare: Comparator<T>) {
    this.#compare = compare;
  }

  add(item: T): void {
    const leaf = new TreeNode(item);
    let at = (this.#root ??= leaf);
    while (at !== leaf) {
      const side = this.#compare(at.item, item) > 0 ? 'left' : 'right';
      at = at[side] ??= leaf;
    }
  }

  // Of several that tie, this finds the last to be added.
  find(wanted: T): T | null {
    let found: T | null = null;
    let at = this.#root;
    while (at) {
      if (this.#compare(at.item, wanted) === 0) found = at.item;
      at = this.#compare(at.item, wanted) > 0 ? at.left : at.right;
    }
    return found;
  }
}
