import { type Comparator, TreeNode } from './given.ts';

export class SearchTree<T> {
  #root: TreeNode<T> | null = null;
  readonly #compare: Comparator<T>;

  constructor(compare: Comparator<T>) {
    this.#compare = compare;
  }

  add(item: T): void {
    this.#root = this.#addTo(this.#root, item);
  }

  find(wanted: T): T | null {
    return this.#findIn(this.#root, wanted);
  }

  #addTo(node: TreeNode<T> | null, item: T): TreeNode<T> {
    if (node === null) return new TreeNode(item);
    if (this.#compare(item, node.item) < 0) {
      node.left = this.#addTo(node.left, item);
    } else {
      node.right = this.#addTo(node.right, item);
    }
    return node;
  }

  #findIn(node: TreeNode<T> | null, wanted: T): T | null {
    if (node === null) return null;
    const order = this.#compare(wanted, node.item);
    if (order === 0) return node.item;
    if (order < 0) return this.#findIn(node.left, wanted);
    return this.#findIn(node.right, wanted);
  }
}
