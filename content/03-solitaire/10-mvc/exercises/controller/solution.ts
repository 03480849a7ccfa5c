import type { Model, View } from './given.ts';

export class Controller {
  #source: number | null = null;

  constructor(
    private readonly model: Model,
    private readonly view: View,
  ) {}

  click(pile: number): void {
    const source = this.#source;
    if (source === null) {
      if (!this.model.isEmpty(pile)) this.#select(pile);
      return;
    }
    this.#select(null);
    if (pile === source) return;
    if (this.model.move(source, pile)) this.view.update();
    else this.view.complain();
  }

  #select(pile: number | null): void {
    this.#source = pile;
    this.view.mark(pile);
  }
}
