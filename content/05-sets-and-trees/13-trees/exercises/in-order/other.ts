import { type Comparator, hang, TreeNode } from './given.ts';

export class SearchTree<T> implements Iterable<T> {
  #root: TreeNode<T> | null = null;
  readonly #compare: Comparator<T>;

  constructor(compare: Comparator<T>) {
    this.#compare = compare;
  }

  add(item: T): void {
    if (this.#root === null) this.#root = new TreeNode(item);
    else hang(this.#root, item, this.#compare);
  }

  *[Symbol.iterator](): Iterator<T> {
    const waiting: TreeNode<T>[] = [];
    let node = this.#root;
    while (node !== null || waiting.length > 0) {
      for (; node !== null; node = node.left) waiting.push(node);
      const next = waiting.pop()!;
      yield next.item;
      node = next.right;
    }
  }
}
