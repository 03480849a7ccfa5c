import type { Card } from '#lib/cards/card.ts';

export class ExtendedPile extends Array<Card> {
  takeTop(): Card {
    return this.shift()!;
  }

  putAtBottom(card: Card): void {
    this.push(card);
  }
}
