import { type Comparator, type TreeNode, withItem } from './given.ts';

export class SearchTree<T> implements Iterable<T> {
  #root: TreeNode<T> | null = null;
  readonly #compare: Comparator<T>;

  constructor(compare: Comparator<T>) {
    this.#compare = compare;
  }

  add(item: T): void {
    this.#root = withItem(this.#root, item, this.#compare);
  }

  *[Symbol.iterator](): Iterator<T> {
    // Yield each item, from the far left to the far right.
  }
}
