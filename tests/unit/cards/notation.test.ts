import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Card } from '#lib/cards/card.ts';
import { code, codes, face, faces, position, spoken } from '#lib/cards/notation.ts';
import { parseCards, parseHands } from '#lib/cards/parse.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { InputError } from '#lib/text/input-error.ts';

test('a card has a code, a face and a spoken name', () => {
  const card = new Card(10, 'diamonds');
  expect([code(card), face(card), spoken(card)]).toEqual(['TD', '10♦', 'ten of diamonds']);
});

test('cards are equal when both rank and suit are', () => {
  const others = [new Card(12, 'hearts'), new Card(12, 'clubs'), new Card(2, 'hearts')];
  expect(others.map((card) => card.equals(new Card(12, 'hearts')))).toEqual([true, false, false]);
});

test.each(['TD', 'td', '10d', '10♦', '♦10', '10♦️', '♦️10', '１０Ｄ', 'D10', '10♢', '\ufeffTD'])(
  '%j is the ten of diamonds',
  (text) => {
    expect(parseCards(text)).toEqual([{ rank: 10, suit: 'diamonds' }]);
  },
);

test.each([
  '2C 3C / 4C 7C',
  '2c,3c/4c;7c',
  '2C, 3C\r\n4C, 7C\r\n',
  '2C 3C /\n4C 7C',
  '\n2C 3C \n\n 4C 7C',
  '２Ｃ，３Ｃ／４Ｃ　７Ｃ',
])('%j is two hands of two', (text) => {
  expect(position(parseHands(text))).toBe('2C 3C / 4C 7C');
});

test.each([
  ['2C 1C', '"1C" is not a card'],
  ['11d', '"11d" is not a card'],
  ['10', '"10" is not a card'],
  ['TD / 10♦', '"10♦" is repeated'],
])('%j is refused with the card named', (text, message) => {
  expect(() => parseHands(text)).toThrow(InputError);
  expect(() => parseHands(text)).toThrow(message);
});

test('any cards read back from their codes and from their faces', () => {
  const law = fc.property(fc.shuffledSubarray([...Pile.fullDeck()]), (cards) => {
    expect(parseCards(codes(cards).join(' '))).toEqual(cards);
    expect(parseCards(faces(cards))).toEqual(cards);
  });
  fc.assert(law, { seed: 1 });
});
