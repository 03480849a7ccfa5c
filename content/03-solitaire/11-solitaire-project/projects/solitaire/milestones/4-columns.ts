import { test } from 'faceup/tests';
import {
  EASY_DECK,
  kingsTour,
  winningMoves,
} from '../checks/end-game.ts';
import { CELL } from '../checks/expected.ts';
import { deckOf } from '../checks/games.ts';
import { playOut } from '../checks/play-out.ts';

const [lastTarget, steps] = [CELL - 1, 2_000_000];

test(
  'Cards and runs go onto the columns',
  () => {
    for (const seed of [1, 5])
      playOut(deckOf(seed, seed > 1), { lastTarget, moves: 200 });
  },
  { steps },
);

test(
  'Any other move is refused, and changes nothing',
  () => {
    for (const seed of [6, 7])
      playOut(deckOf(seed, true), {
        lastTarget,
        moves: 150,
        refusesEvery: 5,
      });
  },
  { steps },
);

test(
  'A king can come down after a win, and the game is then not won',
  () =>
    playOut(EASY_DECK, {
      lastTarget,
      moves: [...winningMoves(), ...kingsTour()],
    }),
  { steps },
);
