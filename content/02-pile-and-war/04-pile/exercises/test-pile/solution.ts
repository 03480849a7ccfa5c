import { card, cards } from 'faceup/card-tests';
import { expectEqual, expectThrow, test } from 'faceup/tests';
import { Pile } from './pile.ts';

test('takeTop removes the top card, and returns it', () => {
  const pile = Pile.of(cards('2C 3C'));
  expectEqual('The card taken', pile.takeTop(), card('2C'));
  expectEqual('The rest', [...pile], cards('3C'));
});

test('A card goes in at either end', () => {
  const pile = Pile.of(cards('3C'));
  pile.putOnTop(card('2C'));
  pile.putAtBottom(card('4C'));
  expectEqual('The pile', [...pile], cards('2C 3C 4C'));
});

test('An empty pile has no card to give', () => {
  const pile = new Pile();
  expectEqual('isEmpty()', pile.isEmpty(), true);
  expectThrow('takeTop()', () => pile.takeTop());
});

test('Changing the array leaves the pile alone', () => {
  const array = cards('2C 3C');
  const pile = Pile.of(array);
  array.pop();
  expectEqual('The pile', [...pile], cards('2C 3C'));
});

test('Each pile has its own cards', () => {
  const [mine, yours] = [new Pile(), new Pile()];
  mine.putOnTop(card('QH'));
  expectEqual('Your pile', [...yours], []);
});
