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
    let news = '';
    if (from === null && pile === STOCK) {
      // With no card to move, a word about it is as good as none.
      if (!game.move(STOCK, WASTE) && !game.move(WASTE, STOCK))
        screen.said = 0;
    } else if (from === null) {
      if (!game.turn(pile) && game.piles[pile].length > 0)
        picked = pile;
    } else if (from !== pile) {
      if (!game.move(from, pile)) news = 'the move was refused';
      else if (game.isWon()) news = 'the game is won';
    }
    expectTrue(
      screen.said > 0 === (news !== ''),
      news
        ? `view.say was not called ${after}, though ${news}.`
        : `view.say was called ${after}, though that click was no refused move and no win.`,
    );
    expectPiles(screen.piles!, game, `on the view ${after}`);
    expectEqual(`The marked pile ${after}`, screen.marked, picked);
  }
}
