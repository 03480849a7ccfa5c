import { type CardNode, treeOf } from './support/hand.ts';

const said: number[] = [];

function walk(node: CardNode | null): void {
  if (node === null) return;
  said.push(node.item.rank);
  walk(node.left);
  walk(node.right);
}

const root = treeOf('7C 4D 9H 2H 5S');
walk(root);
console.log(said.join(' '));
