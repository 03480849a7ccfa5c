// Step into reverse, and watch the links move to `done` one at a time.
import { List } from './list.ts';

const list = new List<string>();
for (const rank of ['king', 'queen', 'jack']) {
  list.addFirst(rank);
}
console.log([...list]);

list.reverse();
console.log([...list]);
