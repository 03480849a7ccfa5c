import { expect, test } from 'vitest';
import { table as dealing } from '#lib/games/dealing/table.ts';
import { table as solitaire } from '#lib/games/solitaire/table.ts';
import { table as war } from '#lib/games/war/table.ts';
import { describeMoves } from '#lib/table/moves.ts';
import { describeGroup, groupsOf } from '#lib/table/describe-piles.ts';
import { held, many, sceneOf } from './scenes.ts';

const say = (layout, before, after, flights = [], reveal = false) =>
  describeMoves(sceneOf(layout, before), sceneOf(layout, after, flights), reveal);

test('a card in flight is said to have left its pile, with its variable', () => {
  expect(say(war, { 1: 'qh' }, {}, [held('card', 'QH', 1)])).toBe(
    'the queen of hearts has left player one’s hand; only `card` refers to it',
  );
});

test('a card that lands is said to come from its variable', () => {
  const before = sceneOf(war, {}, [held('card', 'QH', 1)]);
  expect(describeMoves(before, sceneOf(war, { 5: 'QH' }))).toBe(
    'the queen of hearts went from `card` to the pot',
  );
});

test('a card that enters four piles at once is one card', () => {
  expect(say(dealing, { 0: 'QH' }, { 1: 'QH', 2: 'QH', 3: 'QH', 4: 'QH' })).toBe(
    'the queen of hearts went from the deck to 4 piles',
  );
});

test('many cards on one route are counted', () => {
  expect(say(dealing, { 0: many(13, true) }, { 2: many(13, true) })).toBe(
    '13 cards went from the deck to player two’s hand',
  );
  expect(say(war, { 3: '2C', 4: '3C' }, { 2: '3c 2c' })).toBe(
    '2 cards went from the table to player two’s hand',
  );
});

test('many routes are summed up', () => {
  expect(say(solitaire, { 0: '2c 3c 4c 5c' }, { 6: '2C', 7: '3C', 8: '4C', 9: '5C' })).toBe(
    '4 cards went from the stock to 4 piles',
  );
});

test('a swap, half a swap and a turn are each told', () => {
  expect(say(dealing, { 0: '2C 3C 4C' }, { 0: '2C 4C 3C' })).toBe(
    'the four of clubs and the three of clubs swapped places in the deck',
  );
  expect(say(dealing, { 0: '2C 3C' }, { 0: '2C 2C' }, [held('held', '3C', 0)])).toBe(
    'the three of clubs has left the deck; only `held` refers to it; ' +
      'the two of clubs is in the deck twice',
  );
  expect(say(solitaire, { 8: '2c' }, { 8: '2C' })).toBe(
    'the two of clubs turned face up in column 3',
  );
});

test('a card copied to another pile is said to be in both', () => {
  expect(say(dealing, { 0: 'AS' }, { 0: 'AS', 1: 'AS' })).toBe(
    'the ace of spades is in both the deck and player one’s hand',
  );
});

test('nothing is said when no card changed', () => {
  expect(say(war, { 1: '2c 3c' }, { 1: '2c 3c' })).toBe('');
});

test('a face-down card is named only when revealed', () => {
  expect(say(solitaire, { 0: 'qh' }, { 7: 'qh' })).toBe('a card went from the stock to column 2');
  expect(say(solitaire, { 0: 'qh' }, { 7: 'qh' }, [], true)).toBe(
    'the queen of hearts went from the stock to column 2',
  );
});

test('a pile is described by its name and what can be seen of it', () => {
  const groups = groupsOf(sceneOf(solitaire, { 0: '2c 3c', 1: '4C 5C', 8: '6c 7c QH' }));
  expect([0, 1, 2, 8].map((pile) => describeGroup(groups[pile], false))).toEqual([
    'Stock, 2 cards, face down',
    'Waste, 2 cards: five of clubs on top',
    'Foundation 1, empty',
    'Column 3, 3 cards: 2 face down, queen of hearts',
  ]);
  expect(describeGroup(groups[0], true)).toBe('Stock, 2 cards: three of clubs (face down) on top');
});
