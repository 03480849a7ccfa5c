import { test } from 'faceup/tests';
import { WASTE } from '../checks/expected.ts';
import { deckOf } from '../checks/games.ts';
import { playOut } from '../checks/play-out.ts';

const [deck, lastTarget, steps] = [deckOf(1, false), WASTE, 500_000];

test('A card goes from the stock to the waste', () => {
  playOut(deck, { lastTarget, moves: 3 });
});

test(
  'The waste is turned over when the stock is empty',
  () => playOut(deck, { lastTarget, moves: 55 }),
  { steps },
);

test(
  'Any other move onto either is refused',
  () => playOut(deck, { lastTarget, moves: 27, refusesEvery: 1 }),
  { steps },
);
