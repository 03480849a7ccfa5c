import type { Shown } from '../given/view.ts';
import type { Card } from './card.ts';

export abstract class Pile {
  // The top card is the last one.
  constructor(protected readonly cards: Card[] = []) {}

  size(): number {
    return this.cards.length;
  }

  shown(): Shown[] {
    return this.cards.map((card) => card.shown());
  }

  /** Takes what fits from another pile. False if nothing does. */
  takeFrom(source: Pile): boolean {
    const run = source
      .offers(this)
      .find((cards) => this.accepts(cards));
    if (!run) return false;
    source.cards.length -= run.length;
    this.receive(run);
    return true;
  }

  turnTop(): boolean {
    return false;
  }

  protected top(): Card | undefined {
    return this.cards.at(-1);
  }

  /** Each run that may leave for `target`, bottom card first. */
  protected offers(_target: Pile): Card[][] {
    return this.size() > 0 ? [[this.top()!]] : [];
  }

  protected abstract accepts(run: Card[]): boolean;

  protected receive(run: Card[]): void {
    this.cards.push(...run);
  }
}
