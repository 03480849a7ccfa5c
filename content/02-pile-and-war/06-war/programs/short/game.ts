import { Card } from '#lib/cards/card.ts';
import { face } from '#lib/cards/notation.ts';
import type { WarInput } from '#lib/games/war/input.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { count, moveTop, top } from '#lib/games/war/pile-extras.ts';
import { boundedPicker, type Picker } from '#lib/random/pickers.ts';
import { duel } from './duel.ts';
import { war } from './war.ts';

export class Game {
  readonly one: Pile;
  readonly two: Pile;
  readonly pot = new Pile();
  readonly #pick: Picker;
  #isTie = false;

  constructor({ seed, hands }: WarInput) {
    [this.one, this.two] = (hands ?? [[], []]).map((hand) =>
      Pile.of(hand.map(({ rank, suit }) => new Card(rank, suit))),
    );
    this.#pick = boundedPicker(seed);
    if (!hands) this.#deal(Pile.fullDeck());
  }

  #deal(deck: Pile): void {
    deck.shuffle(this.#pick);
    while (!deck.isEmpty()) {
      moveTop(deck, this.one);
      moveTop(deck, this.two);
    }
  }

  duel(): void {
    const cards = `${face(top(this.one))} against ${face(top(this.two))}`;
    const outcome = duel(this.one, this.two);
    this.#isTie = outcome === 'tie';
    this.#report(`${cards}: ${outcome}`);
  }

  isTie(): boolean {
    return this.#isTie;
  }

  war(): void {
    war(this.one, this.two, this.pot, this.#pick);
    this.#report('War');
  }

  #report(what: string): void {
    console.log(`${what} (${count(this.one)} to ${count(this.two)})`);
  }
}
