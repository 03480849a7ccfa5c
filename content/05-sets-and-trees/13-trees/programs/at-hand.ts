import { Card } from '#lib/cards/card.ts';
import { byRank } from './support/cards.ts';
import { SearchTree } from './support/search-tree.ts';

export const hand = new SearchTree(byRank);
hand.add(new Card(7, 'clubs'));
hand.add(new Card(4, 'diamonds'));
hand.add(new Card(11, 'spades'));
hand.add(new Card(9, 'hearts'));

console.log('Your turn.');
