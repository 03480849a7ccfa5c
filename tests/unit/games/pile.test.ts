import { expect, test } from 'vitest';
import { Card } from '#lib/cards/card.ts';
import { codes } from '#lib/cards/notation.ts';
import { parseCards } from '#lib/cards/parse.ts';
import { Pile } from '#lib/games/war/pile.ts';

const cards = (text) => parseCards(text).map(({ rank, suit }) => new Card(rank, suit));
const shown = (pile) => codes(pile).join(' ');

test('a pile has seven operations, no more and no fewer', () => {
  expect(Reflect.ownKeys(Pile.prototype)).toEqual([
    'constructor',
    ...['takeTop', 'putOnTop', 'putAtBottom', 'isEmpty', 'shuffle', 'sort', Symbol.iterator],
  ]);
});

test('cards go on at either end and come off the top', () => {
  const [two, three, four] = cards('2C 3C 4C');
  const pile = Pile.of([three]);
  pile.putOnTop(two);
  pile.putAtBottom(four);
  expect(shown(pile)).toBe('2C 3C 4C');
  expect(pile.takeTop()).toBe(two);
  expect(shown(pile)).toBe('3C 4C');
});

test('taking from an empty pile is an error', () => {
  expect(() => new Pile().takeTop()).toThrow('empty');
});

test('a pile does not share the array it was made from', () => {
  const array = cards('2C 3C');
  const pile = Pile.of(array);
  array.length = 0;
  expect(shown(pile)).toBe('2C 3C');
});

test('sorting puts diamonds before hearts, clubs and spades', () => {
  const pile = Pile.of(cards('AS 2C KD 5H TD 2D'));
  pile.sort();
  expect(shown(pile)).toBe('2D TD KD 5H 2C AS');
});
