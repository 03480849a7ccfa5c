import { Card, type Suit, SUITS } from '#lib/cards/card.ts';
import { DiscardPile } from './game/discard-pile.ts';

const anySuit = (): Suit => SUITS[Math.floor(Math.random() * 4)];

function mayPlay(card: Card, discards: DiscardPile): boolean {
  return discards.accepts(card);
}

const discards = new DiscardPile();
discards.put(new Card(8, 'clubs'));
discards.nameSuit(anySuit());
for (const suit of SUITS) mayPlay(new Card(4, suit), discards);
