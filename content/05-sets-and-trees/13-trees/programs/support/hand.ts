import type { Card } from '#lib/cards/card.ts';
import { byRank, cards } from './cards.ts';
import { grow } from './grow.ts';
import type { TreeNode } from './tree-node.ts';

export type CardNode = TreeNode<Card>;

/** The root of a tree by rank, with the cards added in this order. */
export function treeOf(names: string): CardNode {
  return grow(cards(names), byRank);
}
