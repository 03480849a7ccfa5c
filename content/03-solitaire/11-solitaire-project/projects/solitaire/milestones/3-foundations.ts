import { test } from 'faceup/tests';
import { EASY_DECK, winningMoves } from '../checks/end-game.ts';
import { COLUMNS, FOUNDATIONS } from '../checks/expected.ts';
import { deckOf } from '../checks/games.ts';
import { playOut } from '../checks/play-out.ts';

const [lastTarget, steps] = [COLUMNS - 1, 2_000_000];

test(
  'Cards go up to the foundations, until the game is won',
  () =>
    playOut(deckOf(2, true), { lastTarget, moves: 400, isKeen: true }),
  { steps },
);

test(
  'Any other move onto a foundation is refused, and any other turn',
  () => {
    playOut(deckOf(3, true), {
      lastTarget,
      moves: 60,
      refusesEvery: 2,
    });
    playOut(deckOf(4, true), {
      lastTarget,
      moves: 100,
      isKeen: true,
      refusesEvery: 3,
    });
  },
  { steps },
);

test(
  'The game is not won until the last card is up, on any foundation',
  () => {
    for (let last = FOUNDATIONS; last < COLUMNS; last++) {
      const moves = winningMoves(last);
      playOut(EASY_DECK, {
        lastTarget,
        moves,
        refusesEvery: moves.length,
      });
    }
  },
  { steps: 2 * steps },
);
