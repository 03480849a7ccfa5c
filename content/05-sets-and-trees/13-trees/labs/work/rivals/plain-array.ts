import type { Comparator } from '../../../programs/support/tree-node.ts';

export class PlainArray<T> {
  readonly #items: T[] = [];
  readonly #compare: Comparator<T>;

  constructor(compare: Comparator<T>) {
    this.#compare = compare;
  }

  add(item: T): void {
    this.#items.push(item);
  }

  find(wanted: T): T | null {
    for (let index = 0; index < this.#items.length; index++) {
      const item = this.#items[index];
      if (this.#compare(wanted, item) === 0) return item;
    }
    return null;
  }
}
