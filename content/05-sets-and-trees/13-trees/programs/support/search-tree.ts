import { hang } from './grow.ts';
import { type Comparator, TreeNode } from './tree-node.ts';

export class SearchTree<T> {
  #root: TreeNode<T> | null = null;
  readonly #compare: Comparator<T>;

  constructor(compare: Comparator<T>) {
    this.#compare = compare;
  }

  add(item: T): void {
    if (this.#root === null) this.#root = new TreeNode(item);
    else hang(this.#root, item, this.#compare);
  }

  find(wanted: T): T | null {
    let node = this.#root;
    while (node !== null) {
      const order = this.#compare(wanted, node.item);
      if (order === 0) return node.item;
      node = order < 0 ? node.left : node.right;
    }
    return null;
  }
}
