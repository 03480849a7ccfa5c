import { card, cards } from 'faceup/card-tests';
import { expectEqual, expectThrow, test } from 'faceup/tests';
import { Pile } from './pile.ts';

// card('QH') is the queen of hearts. cards('2C 3C') is an array.
// expectEqual(label, got, expected) fails if the two differ.
// expectThrow(label, () => …) fails unless the call throws.

test('A pile holds the card that it was made of', () => {
  const pile = Pile.of(cards('QH'));
  expectEqual('The pile', [...pile], [card('QH')]);
});
