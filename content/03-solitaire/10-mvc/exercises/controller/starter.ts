import type { Model, View } from './given.ts';

export class Controller {
  #source: number | null = null;

  constructor(
    private readonly model: Model,
    private readonly view: View,
  ) {}

  click(pile: number): void {
    // Is this a first click, or a second?
  }
}
