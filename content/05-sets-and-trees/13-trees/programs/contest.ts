import { PlainArray } from '../labs/work/rivals/plain-array.ts';
import { SortedArray } from '../labs/work/rivals/sorted-array.ts';
import { SearchTree } from './support/search-tree.ts';

let comparisons = 0;

function compare(a: number, b: number): number {
  comparisons++;
  return a - b;
}

const tickets = Array.from({ length: 40 }, (_, index) => 101 + index);
const rivals = [
  { name: 'Plain array', list: new PlainArray(compare) },
  { name: 'Sorted array', list: new SortedArray(compare) },
  { name: 'Search tree', list: new SearchTree(compare) },
];

let best = { name: '', comparisons: Infinity };
for (const { name, list } of rivals) {
  comparisons = 0;
  for (const ticket of tickets) list.add(ticket);
  for (const ticket of tickets) list.find(ticket);
  console.log(`${name}: ${comparisons} comparisons`);
  if (comparisons < best.comparisons) best = { name, comparisons };
}
console.log('Fewest:', best.name);
