import { face } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { cards } from '../support/cards.ts';
import { ExtendedPile } from './extended-pile.ts';
import { ListedPile } from './listed-pile.ts';

const extended = new ExtendedPile();
for (const card of cards('2S AS 3S')) extended.putAtBottom(card);

const listed = new ListedPile();
for (const card of cards('2H AH 3H')) listed.add(card);

const client = new Pile();
for (const card of cards('2D AD 3D')) client.putAtBottom(card);

const [ace] = extended.splice(1, 1);
console.log('Extended:', face(ace));

try {
  listed.removeAt(1);
} catch (error) {
  console.log('Listed:', String(error));
}

// There is no method to cheat with.
const top = client.takeTop();
console.log('Client:', face(top));
