import { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { BucketSet } from './support/bucket-set.ts';

function hash(card: SolitaireCard): number {
  return card.faceUp ? card.rank : 0;
}

const seven = new SolitaireCard(7, 'hearts');
const set = new BucketSet(hash);
set.add(seven);
seven.turn();
set.add(seven);
console.log(set.size);
