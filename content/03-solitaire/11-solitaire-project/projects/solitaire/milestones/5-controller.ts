import { test } from 'faceup/tests';
import { clickThrough } from '../checks/click-through.ts';
import { CELL } from '../checks/expected.ts';
import { clicksFor, deckOf, movesFor } from '../checks/games.ts';

const [deck, steps] = [deckOf(1, false), 2_000_000];

test('start shows the deal', () => clickThrough(deck, []));

test(
  'Clicks on the stock go through it, and turn the waste over',
  () => clickThrough(deck, Array(27).fill(0)),
  { steps },
);

test('One click picks a pile that has cards, and a second lets go', () => {
  clickThrough(deck, [2, 1, 12, 12, 0, 1, 1]);
});

test('A move that is refused is said to be', () => {
  clickThrough(deck, [12, 1, 12, 0, 0, 1, 0, 0]);
});

test(
  'A whole game can be played and won, stray clicks and all',
  () => {
    const kind = deckOf(2, true);
    const moves = movesFor(kind, CELL - 1, 400, true);
    clickThrough(kind, clicksFor(moves, kind, CELL - 1));
  },
  { steps },
);
