import type { Card } from '#lib/cards/card.ts';

interface Link {
  readonly card: Card;
  readonly next: Link | null;
}

function* cardsFrom(first: Link | null): Generator<Card> {
  for (let link = first; link; link = link.next) yield link.card;
}

export class CardSet {
  private chains = Array<Link | null>(4).fill(null);
  size = 0;

  constructor(private readonly hash: (card: Card) => number) {}

  has(card: Card): boolean {
    return this.neighbours(card).some(
      ({ rank, suit }) => rank === card.rank && suit === card.suit,
    );
  }

  add(card: Card): this {
    if (this.has(card)) return this;
    if (this.size === this.chains.length) {
      const cards = this.chains.flatMap((link) => [...cardsFrom(link)]);
      this.chains = Array<Link | null>(this.size * 2).fill(null);
      for (const old of cards) this.link(old);
    }
    this.link(card);
    this.size += 1;
    return this;
  }

  delete(card: Card): void {
    const before = this.neighbours(card);
    const after = before.filter((other) => !card.equals(other));
    this.chains[this.slot(card)] = null;
    for (const kept of after) this.link(kept);
    this.size -= before.length - after.length;
  }

  private slot(card: Card): number {
    const { length } = this.chains;
    return ((this.hash(card) % length) + length) % length;
  }

  private neighbours(card: Card): Card[] {
    return [...cardsFrom(this.chains[this.slot(card)])];
  }

  private link(card: Card): void {
    const slot = this.slot(card);
    this.chains[slot] = { card, next: this.chains[slot] };
  }
}
