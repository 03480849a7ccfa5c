import { shuffledDeck } from '../given/deck.ts';
import type { Shown } from '../given/view.ts';
import { newGame, start } from '../model/main.ts';

class View {
  piles: Shown[][] = [];
  marked: number | null = null;
  said = '';

  show(piles: Shown[][]): void {
    this.piles = piles;
  }

  mark(pile: number | null): void {
    this.marked = pile;
  }

  say(message: string): void {
    this.said = message;
  }
}

newGame(shuffledDeck(1)).move(0, 1);

const view = new View();
const controller = start(shuffledDeck(1), view);
for (const pile of [0, 0, 6, 7, 1, 2]) controller.click(pile);
