import { type CardNode, treeOf } from './support/hand.ts';

let said = '';

function walk(node: CardNode | null): void {
  if (node === null) return;
  said += `${node.item.rank} `;
  walk(node.left);
  walk(node.right);
}

const root = treeOf('7C 4D 9H 2H 5S');
walk(root);
console.log(said);
