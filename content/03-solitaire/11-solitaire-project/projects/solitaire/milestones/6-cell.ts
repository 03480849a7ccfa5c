import { expectEqual, test } from 'faceup/tests';
import { clickThrough } from '../checks/click-through.ts';
import { EASY_DECK, winningMoves } from '../checks/end-game.ts';
import { CELL, FOUNDATIONS } from '../checks/expected.ts';
import { clicksFor, deckOf, movesFor } from '../checks/games.ts';
import { dealt, playOut } from '../checks/play-out.ts';

const steps = 2_000_000;

test('The game has a fourteenth pile', () => {
  expectEqual(
    'The number of piles',
    dealt(deckOf(1, false)).layout().length,
    CELL + 1,
  );
});

test(
  'The cell takes one card and gives it up again, and refuses all else',
  () => {
    playOut(deckOf(8, true), {
      lastTarget: CELL,
      moves: 150,
      refusesEvery: 4,
    });
    playOut(deckOf(9, true), {
      lastTarget: CELL,
      moves: 120,
      isKeen: true,
      refusesEvery: 8,
    });
  },
  { steps },
);

test(
  'A card in the cell keeps the game from being won',
  () =>
    playOut(EASY_DECK, {
      lastTarget: CELL,
      moves: [
        ...winningMoves(),
        [FOUNDATIONS, CELL],
        [CELL, FOUNDATIONS],
      ],
    }),
  { steps },
);

test(
  'The cell can be clicked',
  () => {
    const deck = deckOf(8, true);
    clickThrough(
      deck,
      clicksFor(movesFor(deck, CELL, 80, false), deck, CELL),
    );
  },
  { steps },
);
