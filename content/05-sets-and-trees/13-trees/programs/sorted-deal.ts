import { Card } from '#lib/cards/card.ts';
import { byRank } from './support/cards.ts';
import { withItem } from './support/grow.ts';
import { height } from './support/height.ts';
import { TreeNode } from './support/tree-node.ts';

const root = new TreeNode(new Card(2, 'hearts'));
withItem(root, new Card(4, 'diamonds'), byRank);
withItem(root, new Card(5, 'spades'), byRank);
withItem(root, new Card(7, 'clubs'), byRank);
withItem(root, new Card(9, 'hearts'), byRank);

console.log('Height:', height(root));
