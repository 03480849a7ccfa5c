import { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { RingPile } from './piles/ring-pile.ts';

const clubs = (rank: number): Card => new Card(rank, 'clubs');
const pile = RingPile.of([clubs(2), clubs(3), clubs(4)]);

pile.takeTop();
pile.putAtBottom(clubs(5));
pile.putAtBottom(clubs(6));
pile.putAtBottom(clubs(7));
console.log(faces(pile));
