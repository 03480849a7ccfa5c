import type { Model, View } from './given.ts';

export class Controller {
  readonly #clicks: number[] = [];

  constructor(
    private readonly model: Model,
    private readonly view: View,
  ) {}

  click(pile: number): void {
    if (this.#clicks.length > 0 || !this.model.isEmpty(pile))
      this.#clicks.push(pile);
    if (this.#clicks.length === 2) {
      const [from, to] = this.#clicks.splice(0);
      if (from !== to)
        this.view[this.model.move(from, to) ? 'update' : 'complain']();
    }
    this.view.mark(this.#clicks[0] ?? null);
  }
}
