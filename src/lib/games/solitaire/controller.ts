import type { Board, Controls } from '#lib/games/setup.ts';
import { COLUMNS, STOCK, WASTE } from './places.ts';

export class Controller implements Controls {
  readonly #board: Board;
  #source: number | null = null;

  constructor(board: Board) {
    this.#board = board;
  }

  click(pile: number): void {
    if (this.#source === null) this.#firstClick(pile);
    else this.drag(this.#source, pile);
  }

  #firstClick(pile: number): void {
    const isEmpty = this.#board.cardsIn(pile).length === 0;
    if (pile === STOCK) {
      this.#board.play(isEmpty ? 'recycle' : `${STOCK}:${WASTE}`);
    } else if (this.#showsBack(pile)) {
      this.#board.play(`flip:${pile}`);
    } else if (!isEmpty) {
      this.#select(pile);
    }
  }

  drag(from: number, to: number): void {
    this.cancel();
    if (from !== to) this.#board.play(`${from}:${to}`);
  }

  cancel(): void {
    this.#select(null);
  }

  turnUncovered(): void {
    for (const pile of COLUMNS) {
      if (this.#showsBack(pile)) this.#board.play(`flip:${pile}`);
    }
  }

  #select(pile: number | null): void {
    this.#source = pile;
    this.#board.mark(pile);
  }

  #showsBack(pile: number): boolean {
    return this.#board.cardsIn(pile).at(-1)?.faceUp === false;
  }
}
