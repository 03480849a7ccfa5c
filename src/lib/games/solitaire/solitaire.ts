import { type Shuffle, swapWithAny } from '#lib/cards/shuffles.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { Foundation } from './foundation.ts';
import { moveCards, whyNotMove } from './move-cards.ts';
import type { Move } from './moves.ts';
import type { Pile, Refusal } from './pile.ts';
import type { SolitaireCard } from './solitaire-card.ts';
import { Stock } from './stock.ts';
import { Tableau } from './tableau.ts';
import { Waste } from './waste.ts';

export class Solitaire {
  readonly #waste = new Waste();
  readonly #stock = new Stock(this.#waste);
  readonly #foundations = Array.from(
    { length: 4 },
    () => new Foundation(),
  );
  readonly #columns = Array.from({ length: 7 }, () => new Tableau());
  readonly #piles: Pile[] = [
    this.#stock,
    this.#waste,
    ...this.#foundations,
    ...this.#columns,
  ];
  readonly #pick: Picker;

  constructor(pick: Picker) {
    this.#pick = pick;
  }

  shuffle(strategy: Shuffle = swapWithAny): void {
    this.#stock.shuffle(this.#pick, strategy);
  }

  deal(): void {
    for (const [index, column] of this.#columns.entries()) {
      for (let n = 0; n <= index; n++) {
        const card = this.#stock.takeTop();
        column.add(card);
      }
      column.top().turn();
    }
  }

  whyNot(move: Move): Refusal {
    if (this.isWon()) return 'The game is already won.';
    switch (move.type) {
      case 'move':
        return whyNotMove(this.#piles[move.from], this.#piles[move.to]);
      case 'flip':
        return this.#piles[move.pile].whyNotFlip();
      case 'recycle':
        return this.#stock.whyNotRecycle();
    }
  }

  /** Makes a legal move and returns the cards it moved or turned. */
  play(move: Move): SolitaireCard[] {
    const refusal = this.whyNot(move);
    if (refusal !== null) throw new Error(refusal);
    switch (move.type) {
      case 'move':
        return moveCards(this.#piles[move.from], this.#piles[move.to]);
      case 'flip':
        return this.#flip(this.#piles[move.pile]);
      case 'recycle':
        return this.#recycle();
    }
  }

  #flip(pile: Pile): SolitaireCard[] {
    const card = pile.top();
    card.turn();
    return [card];
  }

  #recycle(): SolitaireCard[] {
    this.#stock.recycle();
    return this.#stock.list();
  }

  isWon(): boolean {
    return this.#foundations.every((pile) => pile.isComplete());
  }

  /** Every pile's cards, bottom first, by the pile's number. */
  layout(): SolitaireCard[][] {
    return this.#piles.map((pile) => pile.list());
  }
}
