import type { View } from '../given/view.ts';
import type { Game } from './game.ts';

const [STOCK, WASTE] = [0, 1];

export class Controller {
  #picked: number | null = null;

  constructor(
    private readonly game: Game,
    private readonly view: View,
  ) {
    this.#draw();
  }

  click(pile: number): void {
    const from = this.#picked;
    this.#picked = null;
    if (from === null) this.#firstClick(pile);
    else if (from !== pile) this.#move(from, pile);
    this.#draw();
  }

  #firstClick(pile: number): void {
    const { game } = this;
    if (pile === STOCK) {
      if (!game.move(STOCK, WASTE)) game.move(WASTE, STOCK);
    } else if (!game.turn(pile) && game.layout()[pile].length > 0) {
      this.#picked = pile;
    }
  }

  #move(from: number, to: number): void {
    if (!this.game.move(from, to))
      this.view.say('That is not allowed.');
    else if (this.game.isWon()) this.view.say('You have won!');
  }

  #draw(): void {
    this.view.show(this.game.layout());
    this.view.mark(this.#picked);
  }
}
