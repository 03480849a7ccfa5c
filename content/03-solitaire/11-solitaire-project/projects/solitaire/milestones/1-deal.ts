import { anyInteger, testInputs } from 'faceup/tests';
import { Expected } from '../checks/expected.ts';
import { deckOf } from '../checks/games.ts';
import { dealt, expectLayout } from '../checks/play-out.ts';

testInputs(
  'newGame(shuffledDeck(seed)) lays out the 13 piles',
  { seed: anyInteger(1, 99) },
  ({ seed }) => {
    const deck = deckOf(seed, false);
    const game = dealt(deck);
    expectLayout(game, new Expected(deck), 'after newGame(deck)');
    expectLayout(
      game,
      new Expected(deck),
      'when layout() is called again',
    );
  },
  { cases: 4 },
);
