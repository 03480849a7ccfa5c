import type { SearchTree } from './search-tree.ts';
import type { Comparator } from './tree-node.ts';

type Collection = new (
  compare: Comparator<number>,
) => Pick<SearchTree<number>, 'add' | 'find'>;

export class Tournament {
  readonly #tickets: number[];
  #best = { name: '', comparisons: Infinity };

  constructor(first: number, last: number) {
    const length = last - first + 1;
    this.#tickets = Array.from({ length }, (_, index) => first + index);
  }

  runWith(name: string, Rival: Collection): void {
    let comparisons = 0;
    const sold = new Rival((a, b) => {
      comparisons++;
      return a - b;
    });
    for (const ticket of this.#tickets) sold.add(ticket);
    for (const ticket of this.#tickets) sold.find(ticket);
    console.log(`${name}: ${comparisons} comparisons`);
    if (comparisons < this.#best.comparisons) {
      this.#best = { name, comparisons };
    }
  }

  cheapest(): string {
    return this.#best.name;
  }
}
