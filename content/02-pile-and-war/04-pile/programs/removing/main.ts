import { faces } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { cards } from '../support/cards.ts';
import { type JavaIterator, LeakyPile } from './leaky-pile.ts';

function loseSecondCard(iterator: JavaIterator): void {
  iterator.next();
  iterator.next();
  if (iterator.remove) iterator.remove();
}

const leaky = new LeakyPile(cards('KS 2S QS'));
const sealed = Pile.of(cards('KH 2H QH'));

loseSecondCard(leaky[Symbol.iterator]());
loseSecondCard(sealed[Symbol.iterator]());
console.log(faces(leaky), '/', faces(sealed));
