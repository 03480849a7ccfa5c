import type { WarInput } from '#lib/games/war/input.ts';
import { position } from '#lib/cards/notation.ts';
import { expectEqual, show, test, testDeals } from 'faceup/card-tests';
import { Game } from '../../game.ts';
import { roundsUntilRepeat } from './solution.ts';

function testDeal(
  title: string,
  deal: string,
  rounds: number | null,
  switches?: Partial<WarInput>,
): void {
  const check = (): void => {
    const game = new Game(deal, switches);
    show('Player one', game.hands[0]);
    show('Player two', game.hands[1]);
    expectEqual(
      `The answer for ${deal}`,
      roundsUntilRepeat(game),
      rounds,
    );
  };
  test(title, check, { steps: 5000 });
}

testDeal('A game that ends gives null', '7C 6C / 2C 3C', null);
testDeal('Three cards return to their deal', '2C 3C / 4C', 2);
testDeal(
  'A cycle need not include the deal',
  '2C 3C 6C / 4C 7C 5C',
  15,
);
testDeal('It matters whose hand a card is in', '2C 3C 4C / 5C', null);
testDeal(
  'A repeat with a shuffle in between proves nothing',
  '2C 3C / 4C',
  null,
  {
    pickUp: 'shuffled',
    seed: 7000,
  },
);
testDeal(
  'A cycle can begin after a war',
  'TH 7C 4C 8C QC / TS 5C 2C 9C 6C 3C',
  16,
);

testDeal(
  'Two cards of one rank are not the same card',
  '8C 2S / 2C KS KH',
  6,
);

test(
  'A repeat may take over a thousand rounds to come',
  () => {
    const deal =
      '5S 5C QH 6D AC TC 9D KD KH 7C 5H / TH 7S 9H 6C 4H 8H JC KS AS QC 2C 8C';
    expectEqual(
      `The answer for ${deal}`,
      roundsUntilRepeat(new Game(deal)),
      1085,
    );
  },
  { steps: 1_500_000 },
);

const MOST_ROUNDS = 60;

/** Undefined for a game that is too long to be worth a test. */
function answerFor(game: Game): number | null | undefined {
  let since: string[] = [];
  for (let rounds = 0; rounds < MOST_ROUNDS; rounds++) {
    if (game.isOver()) return null;
    if (since.includes(position(game.hands))) return rounds;
    since.push(position(game.hands));
    if (game.playRound()) since = [];
  }
}

testDeals(
  'Any small deal gets the right answer',
  { hands: 2, fewest: 1, most: 6, deals: 80, steps: 100_000 },
  (...hands) => {
    const deal = position(hands);
    const rounds = answerFor(new Game(deal));
    if (rounds === undefined) return;
    expectEqual(
      'The answer',
      roundsUntilRepeat(new Game(deal)),
      rounds,
    );
  },
);
