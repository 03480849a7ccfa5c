import { faces } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { cards } from '../support/cards.ts';

function addOnTop(from: Pile, to: Pile): void {
  for (const card of from) {
    to.putOnTop(card);
  }
}

function moveOnTop(from: Pile, to: Pile): void {
  if (from.isEmpty()) return;
  const card = from.takeTop();
  moveOnTop(from, to);
  to.putOnTop(card);
}

const pot = Pile.of(cards('2S 3S 4S'));
const hand = Pile.of(cards('KS'));
const secondPot = Pile.of(cards('2H 3H 4H'));
const secondHand = Pile.of(cards('KH'));

addOnTop(pot, hand);
moveOnTop(secondPot, secondHand);
console.log(faces(hand), '/', faces(secondHand));
