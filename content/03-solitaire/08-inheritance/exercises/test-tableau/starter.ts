import { cardFrom, lay } from '#lib/games/solitaire/position.ts';
import { expectEqual, test } from 'faceup/card-tests';
import { Tableau } from './tableau.ts';

// lay(pile, '2c 8H') adds cards, bottom first, and gives the pile.
// Capitals are face up, and small letters are face down.
// expectEqual(label, got, expected) fails if the two differ.

test('An empty column takes a king', () => {
  const column = lay(new Tableau(), '');
  const answer = column.whyNotTake(cardFrom('KS'));
  expectEqual('It takes the card', answer === null, true);
});
