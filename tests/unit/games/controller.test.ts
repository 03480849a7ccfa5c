import { expect, test } from 'vitest';
import { setup } from '#lib/games/solitaire/setup.ts';

const UP = { faceUp: true };
const DOWN = { faceUp: false };

function table(piles = { 0: [DOWN], 6: [DOWN, UP], 7: [DOWN] }) {
  const seen = { marked: null, played: [] };
  const controls = setup.play.control({
    cardsIn: (pile) => piles[pile] ?? [],
    mark: (pile) => (seen.marked = pile),
    play: (move) => seen.played.push(move),
  });
  return { controls, seen };
}

test.each([
  ['a first click marks its pile', [6], 6, []],
  ['a second click moves', [6, 2], null, ['6:2']],
  ['a click on the selection cancels it', [6, 6], null, []],
  ['a click on the stock draws', [0], null, ['0:1']],
  ['a click on a face-down card turns it', [7], null, ['flip:7']],
  ['an empty pile cannot be selected', [2], null, []],
])('%s', (title, clicks, marked, played) => {
  const { controls, seen } = table();
  for (const pile of clicks) controls.click(pile);
  expect(seen).toEqual({ marked, played });
});

test('a click on the empty stock recycles', () => {
  const { controls, seen } = table({ 1: [UP] });
  controls.click(0);
  expect(seen.played).toEqual(['recycle']);
});

test('a drag moves and drops any selection', () => {
  const { controls, seen } = table();
  controls.click(6);
  controls.drag(1, 2);
  expect(seen).toEqual({ marked: null, played: ['1:2'] });
});

test('auto-turn turns uncovered cards in columns only', () => {
  const { controls, seen } = table();
  controls.turnUncovered();
  expect(seen.played).toEqual(['flip:7']);
});
