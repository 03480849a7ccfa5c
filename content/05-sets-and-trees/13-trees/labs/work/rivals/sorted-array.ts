import type { Comparator } from '../../../programs/support/tree-node.ts';

export class SortedArray<T> {
  readonly #items: T[] = [];
  readonly #compare: Comparator<T>;

  constructor(compare: Comparator<T>) {
    this.#compare = compare;
  }

  add(item: T): void {
    this.#items.splice(this.#placeFor(item), 0, item);
  }

  find(wanted: T): T | null {
    const place = this.#placeFor(wanted);
    if (place === this.#items.length) return null;
    const item = this.#items[place];
    return this.#compare(wanted, item) === 0 ? item : null;
  }

  #placeFor(wanted: T): number {
    let low = 0;
    let high = this.#items.length - 1;
    while (low <= high) {
      const middle = Math.floor((low + high) / 2);
      const order = this.#compare(wanted, this.#items[middle]);
      if (order === 0) return middle;
      if (order < 0) high = middle - 1;
      else low = middle + 1;
    }
    return low;
  }
}
