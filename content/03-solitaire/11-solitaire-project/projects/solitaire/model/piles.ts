import type { Card } from './card.ts';
import { Pile } from './pile.ts';

/** Cards are turned over as they pass between a pair of these. */
abstract class Talon extends Pile {
  protected override receive(run: Card[]): void {
    for (const card of run) card.turn();
    super.receive(run.reverse());
  }
}

export class Stock extends Talon {
  readonly waste: Pile = new Waste(this);

  override takeFrom(source: Pile): boolean {
    return source === this.waste && super.takeFrom(source);
  }

  protected override offers(target: Pile): Card[][] {
    return target === this.waste ? super.offers(target) : [];
  }

  protected accepts(run: Card[]): boolean {
    return this.size() === 0 && run.length > 0;
  }
}

class Waste extends Talon {
  constructor(private readonly stock: Pile) {
    super();
  }

  protected override offers(target: Pile): Card[][] {
    return target === this.stock
      ? [[...this.cards]]
      : super.offers(target);
  }

  // Only the stock offers a card that is face down.
  protected accepts([card]: Card[]): boolean {
    return !card.isFaceUp();
  }
}

export class Foundation extends Pile {
  protected accepts([card, ...more]: Card[]): boolean {
    const suit = (this.top() ?? card).suit;
    const isNext = card.suit === suit && card.rank === this.size() + 1;
    return isNext && more.length === 0;
  }
}

export class Column extends Pile {
  override turnTop(): boolean {
    const top = this.top();
    if (!top || top.isFaceUp()) return false;
    top.turn();
    return true;
  }

  protected override offers(): Card[][] {
    const up = this.cards.filter((card) => card.isFaceUp());
    return up.map((_, first) => up.slice(first));
  }

  protected accepts([card]: Card[]): boolean {
    const top = this.top();
    if (!top) return card.rank === 13;
    const isOtherColour = card.isRed() !== top.isRed();
    return (
      top.isFaceUp() && isOtherColour && card.rank === top.rank - 1
    );
  }
}
