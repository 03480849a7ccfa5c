import { ACE, KING, SUITS } from '#lib/cards/card.ts';
import type { Shuffle } from '#lib/cards/shuffles.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { Pile, type Refusal } from './pile.ts';
import { SolitaireCard } from './solitaire-card.ts';
import type { Waste } from './waste.ts';

export class Stock extends Pile {
  readonly #waste: Waste;

  constructor(waste: Waste) {
    super();
    this.#waste = waste;
    for (const suit of SUITS) {
      for (let rank = ACE; rank <= KING; rank++) {
        this.cards.push(new SolitaireCard(rank, suit));
      }
    }
  }

  shuffle(pick: Picker, strategy: Shuffle): void {
    strategy(this.cards, pick);
  }

  override whyNotTake(): Refusal {
    return 'No card can be put on the stock.';
  }

  override whyNotGive(target: Pile): Refusal {
    if (target !== this.#waste) {
      return 'A card from the stock can only go to the waste.';
    }
    return super.whyNotGive(target);
  }

  whyNotRecycle(): Refusal {
    if (!this.isEmpty()) return 'The stock still has cards.';
    if (this.#waste.isEmpty()) return 'The waste is empty.';
    return null;
  }

  recycle(): void {
    while (!this.#waste.isEmpty()) {
      const card = this.#waste.takeTop();
      card.turn();
      this.add(card);
    }
  }
}
