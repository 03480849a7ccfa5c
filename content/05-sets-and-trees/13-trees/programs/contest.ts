import { PlainArray } from '../labs/work/rivals/plain-array.ts';
import { SortedArray } from '../labs/work/rivals/sorted-array.ts';
import { SearchTree } from './support/search-tree.ts';
import { Tournament } from './support/tournament.ts';

const tournament = new Tournament(101, 140);
tournament.runWith('Plain array', PlainArray);
tournament.runWith('Sorted array', SortedArray);
tournament.runWith('Search tree', SearchTree);
console.log('Fewest:', tournament.cheapest());
