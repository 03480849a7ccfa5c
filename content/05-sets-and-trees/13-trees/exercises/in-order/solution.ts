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
    yield* this.#walk(this.#root);
  }

  *#walk(node: TreeNode<T> | null): Generator<T> {
    if (node === null) return;
    yield* this.#walk(node.left);
    yield node.item;
    yield* this.#walk(node.right);
  }
}
