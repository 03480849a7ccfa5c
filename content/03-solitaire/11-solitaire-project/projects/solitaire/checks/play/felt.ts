import type { Face, Shown, View } from '../../given/view.ts';

type Lying = Face & { faceUp: boolean };

/** A view with cards of its own, so the program may store its cards as it likes. */
export class Felt implements View {
  readonly piles: Lying[][] = [];
  marked: number | null = null;
  readonly #cards = new Map<string, Lying>();

  show(piles: Shown[][]): void {
    piles.forEach((pile, at) =>
      this.#lay((this.piles[at] ??= []), pile),
    );
  }

  mark(pile: number | null): void {
    this.marked = pile;
  }

  say(message: string): void {
    console.log(message);
  }

  #lay(pile: Lying[], shown: Shown[]): void {
    const cards = shown.map((card) => this.#own(card));
    const isSame =
      cards.length === pile.length &&
      cards.every((card, at) => card === pile[at]);
    if (!isSame) pile.splice(0, Infinity, ...cards);
  }

  #own({ rank, suit, faceUp }: Shown): Lying {
    const card = this.#cards.get(rank + suit) ?? { rank, suit, faceUp };
    if (!this.#cards.has(rank + suit))
      this.#cards.set(rank + suit, card);
    if (card.faceUp !== faceUp) card.faceUp = faceUp;
    return card;
  }
}
