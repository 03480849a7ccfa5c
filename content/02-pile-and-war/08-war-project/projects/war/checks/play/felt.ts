import type { Card } from '../../given/card.ts';

/** Lays the cards out as the trace says that they lie, so the program may store them as it likes. */
export class Felt {
  readonly hands: Card[][];
  readonly up: Card[][];
  readonly pot: Card[] = [];
  readonly #byName: Map<string, Card>;
  #outcome = '';

  constructor(hands: Card[][]) {
    this.hands = hands.map((hand) => [...hand]);
    this.up = hands.map(() => []);
    this.#byName = new Map(
      hands.flat().map((card) => [`${card}`, card]),
    );
  }

  /** The cards that were turned up stay on show until `settle`. */
  follow(line: string): void {
    const [word, rest] = line.split(': ');
    if (word === 'Hands') {
      rest
        .split(' / ')
        .forEach((hand, seat) => this.#lay(this.hands[seat], hand));
    } else if (word === 'Up') {
      for (const name of rest.split(' ')) this.#turnUp(name);
    } else if (word === 'Pot') this.#lay(this.pot, rest);
    else if (/takes them|go back/.test(line)) this.#outcome = line;
  }

  settle(): void {
    const taker = this.hands[Number(/\d+/.exec(this.#outcome)) - 1];
    for (const [seat, pile] of this.up.entries()) {
      if (taker) taker.push(...pile.splice(0));
      else this.hands[seat].unshift(...pile.splice(0));
    }
    taker?.push(...this.pot.splice(0));
    this.#outcome = '';
  }

  #turnUp(name: string): void {
    const card = this.#byName.get(name)!;
    const seat = this.hands.findIndex((hand) => hand.includes(card));
    if (seat >= 0) this.#lay(this.up[seat], name);
  }

  #lay(pile: Card[], names: string): void {
    const cards = names
      .split(' ')
      .flatMap((name) => this.#byName.get(name) ?? []);
    for (const other of [...this.hands, ...this.up, this.pot]) {
      const kept =
        other === pile
          ? cards
          : other.filter((card) => !cards.includes(card));
      if (other === pile || kept.length < other.length)
        other.splice(0, Infinity, ...kept);
    }
  }
}
