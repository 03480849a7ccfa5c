import type { Card } from './card.ts';
import { Pile } from './pile.ts';

export class Cell extends Pile {
  protected accepts(run: Card[]): boolean {
    return this.size() === 0 && run.length === 1;
  }
}
