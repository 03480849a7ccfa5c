import { type Comparator, TreeNode } from './given.ts';

export class SearchTree<T> {
  #root: TreeNode<T> | null = null;
  readonly #compare: Comparator<T>;

  constructor(compare: Comparator<T>) {
    this.#compare = compare;
  }

  add(item: T): void {
    // Hang a new TreeNode(item) where the search for it ends.
  }

  find(wanted: T): T | null {
    throw new Error('find is not written yet.');
  }
}
