// A program can import the course's own classes, and step into them.
import { faces } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { boundedPicker } from '#lib/random/pickers.ts';

const deck = Pile.fullDeck();
deck.shuffle(boundedPicker(7));

const red = new Pile();
const black = new Pile();
for (let count = 0; count < 10; count++) {
  const card = deck.takeTop();
  const pile = card.isRed() ? red : black;
  pile.putOnTop(card);
}

red.sort();
black.sort();
console.log('Red:', faces(red));
console.log('Black:', faces(black));
