import { expectEqual, expectTrue } from 'faceup/tests';
import type { Face, Shown, View } from '../given/view.ts';
import { start } from '../model/main.ts';
import { expectPiles, textsOf } from './compare.ts';
import { Expected, STOCK, WASTE } from './expected.ts';

class Screen implements View {
  piles: string[] | null = null;
  marked: number | null = null;
  said = 0;

  show(piles: Shown[][]): void {
    this.piles = textsOf(piles, 'what show is given');
  }

  mark(pile: number | null): void {
    this.marked = pile;
  }

  say(): void {
    this.said++;
  }
}

export function clickThrough(
  deck: readonly Face[],
  clicks: readonly number[],
): void {
  const [screen, game] = [new Screen(), new Expected(deck)];
  const controller = start(
    deck.map((face) => ({ ...face })),
    screen,
  );
  expectTrue(
    typeof controller === 'object',
    'start returned no object.',
  );
  expectTrue(!!screen.piles, 'start did not call view.show.');
  expectPiles(screen.piles!, game, 'on the view at the start');
  let picked = null as number | null;
  for (const pile of clicks) {
    const from = picked;
    const after = `after click(${pile}), with ${from === null ? 'no pile' : `pile ${from}`} picked`;
    [screen.said, picked] = [0, null];
    controller.click(pile);
    if (from === null && pile === STOCK) {
      if (!game.move(STOCK, WASTE)) game.move(WASTE, STOCK);
    } else if (from === null) {
      if (!game.turn(pile) && game.piles[pile].length > 0)
        picked = pile;
    } else {
      const isRefused = from !== pile && !game.move(from, pile);
      const isDue = isRefused || game.isWon();
      const news = isRefused
        ? 'the move was refused'
        : isDue
          ? 'the game is won'
          : 'all is well';
      expectEqual(
        `Whether say was called ${after}, when ${news}`,
        screen.said > 0,
        isDue,
      );
    }
    expectPiles(screen.piles!, game, `on the view ${after}`);
    expectEqual(`The marked pile ${after}`, screen.marked, picked);
  }
}
