import { type CardNode, treeOf } from './support/hand.ts';

function withoutLowest(node: CardNode): CardNode | null {
  if (node.left === null) return node.right;
  node.left = withoutLowest(node.left);
  return node;
}

let root: CardNode | null = treeOf('7C 4D JS 2H 5S');
root = withoutLowest(root);
root = withoutLowest(root!);
console.log('Root:', root?.item.rank);
