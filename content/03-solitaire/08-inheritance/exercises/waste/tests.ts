import { code } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/solitaire/pile.ts';
import { cardsFrom, lay } from '#lib/games/solitaire/position.ts';
import {
  anyArray,
  anyCard,
  anyObject,
  anyOf,
  expectEqual,
  expectNoCopies,
  expectTrue,
  mapped,
  show,
  test,
  testInputs,
} from 'faceup/card-tests';
import { Waste } from './solution.ts';

function expectWaste(added: string, held: string): void {
  const [waste, cards] = [show('Waste', new Waste()), cardsFrom(added)];
  for (const card of cards) waste.add(card);
  expectEqual('The waste', waste.list(), cardsFrom(held));
  expectNoCopies(waste.list(), cards);
}

test('A face-down card is turned up', () => expectWaste('6c', '6C'));

test('A face-up card stays face up', () => expectWaste('6C', '6C'));

test('The newest card is on top', () => {
  expectWaste('6c ad 2h', '6C AD 2H');
});

test('The base class does the storing', () => {
  const { add } = Pile.prototype;
  let wasCalled = false;
  Pile.prototype.add = function (card): void {
    wasCalled = true;
    add.call(this, card);
  };
  try {
    lay(new Waste(), '6c');
  } finally {
    Pile.prototype.add = add;
  }
  expectTrue(wasCalled, 'The add method of Pile never ran.');
});

const anyArrival = mapped(
  anyObject({ card: anyCard(), isUp: anyOf(false, true) }),
  ({ card, isUp }) => (isUp ? code(card) : code(card).toLowerCase()),
);

testInputs(
  'Any cards end face up, in the order they came',
  { added: anyArray(anyArrival, { most: 52 }) },
  ({ added }) =>
    expectWaste(added.join(' '), added.join(' ').toUpperCase()),
  { cases: 30 },
);
