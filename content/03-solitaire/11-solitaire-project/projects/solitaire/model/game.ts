import type { Face, Shown } from '../given/view.ts';
import { Card } from './card.ts';
import { Cell } from './cell.ts';
import type { Pile } from './pile.ts';
import { Column, Foundation, Stock } from './piles.ts';

export class Game {
  readonly #foundations = Array.from(
    { length: 4 },
    () => new Foundation(),
  );
  readonly #piles: Pile[];

  constructor(deck: readonly Face[]) {
    const cards = deck.map((face) => new Card(face));
    const columns: Pile[] = [];
    for (let size = 1; size <= 7; size++) {
      const column = new Column(cards.splice(-size).reverse());
      column.turnTop();
      columns.push(column);
    }
    const stock = new Stock(cards);
    this.#piles = [
      stock,
      stock.waste,
      ...this.#foundations,
      ...columns,
    ];
    this.#piles.push(new Cell());
  }

  layout(): Shown[][] {
    return this.#piles.map((pile) => pile.shown());
  }

  move(from: number, to: number): boolean {
    return this.#piles[to].takeFrom(this.#piles[from]);
  }

  turn(pile: number): boolean {
    return this.#piles[pile].turnTop();
  }

  isWon(): boolean {
    return this.#foundations.every((pile) => pile.size() === 13);
  }
}
