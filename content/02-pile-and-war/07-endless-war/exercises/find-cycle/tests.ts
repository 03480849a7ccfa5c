import type { WarInput } from '#lib/games/war/input.ts';
import { expectEqual, show, test } from '#lib/notebook/harness/kit.ts';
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
