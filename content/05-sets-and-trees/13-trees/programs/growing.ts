import { Card } from '#lib/cards/card.ts';
import { byRank } from './support/cards.ts';
import { SearchTree } from './support/search-tree.ts';

const hand = new SearchTree(byRank);
hand.add(new Card(7, 'clubs'));
hand.add(new Card(4, 'diamonds'));
hand.add(new Card(11, 'spades'));
hand.add(new Card(9, 'hearts'));
hand.add(new Card(2, 'hearts'));
hand.add(new Card(13, 'diamonds'));
hand.add(new Card(5, 'spades'));
