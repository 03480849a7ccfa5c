import { Card } from '#lib/cards/card.ts';
import { byRank } from './support/cards.ts';
import { hang } from './support/grow.ts';
import { height } from './support/height.ts';
import { TreeNode } from './support/tree-node.ts';

const root = new TreeNode(new Card(2, 'hearts'));
hang(root, new Card(4, 'diamonds'), byRank);
hang(root, new Card(5, 'spades'), byRank);
hang(root, new Card(7, 'clubs'), byRank);
hang(root, new Card(9, 'hearts'), byRank);

console.log('Height:', height(root));
