import type { Board } from '#lib/games/setup.ts';
import { parseMoves } from '#lib/games/solitaire/moves.ts';
import type { Solitaire } from '#lib/games/solitaire/solitaire.ts';
import {
  type ViewCard,
  viewCard,
  viewData,
} from '#lib/games/solitaire/view-data.ts';
import { dealt } from './dealt.ts';
import { SolitaireView } from './solitaire-view.ts';

export class App implements Board {
  readonly #view = new SolitaireView();
  #game!: Solitaire;

  constructor(seed: number) {
    this.newGame(seed);
  }

  newGame(seed: number): void {
    this.#game = dealt(seed);
    this.#view.update(viewData(this.#game));
  }

  cardsIn(pile: number): ViewCard[] {
    return this.#game.layout()[pile].map(viewCard);
  }

  mark(pile: number | null): void {
    this.#view.mark(pile);
  }

  play(text: string): void {
    const [move] = parseMoves(text);
    const refusal = this.#game.whyNot(move);
    if (refusal !== null) return this.#view.complain(refusal);
    this.#game.play(move);
    this.#view.update(viewData(this.#game));
  }
}
