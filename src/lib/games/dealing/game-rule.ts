import { bubblePass } from '#lib/cards/bubble-sort.ts';
import { ACE, Card, KING, SUITS } from '#lib/cards/card.ts';
import { weigh } from '#lib/cards/shuffles.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { Player } from './player.ts';

const HAND_SIZE = 13;

export class GameRule {
  readonly #deck: Card[] = [];
  readonly #players = [
    new Player('Player one'),
    new Player('Player two'),
    new Player('Player three'),
    new Player('Player four'),
  ];
  readonly #pick: Picker;
  #weights = new Map<Card, number>();
  #passes = 0;
  #swaps = 0;
  #turn = this.#players.length - 1;

  constructor(pick: Picker) {
    this.#pick = pick;
  }

  makeCards(): void {
    for (const suit of SUITS) {
      for (let rank = ACE; rank <= KING; rank++) {
        this.#deck.push(new Card(rank, suit));
      }
    }
  }

  weighCards(): void {
    this.#weights = weigh(this.#deck, this.#pick);
  }

  sortOnePass(): void {
    this.#swaps = bubblePass(this.#deck, this.#passes, (card) =>
      this.#weights.get(card)!,
    );
    this.#passes++;
  }

  isShuffled(): boolean {
    if (this.#passes === 0) return false;
    return this.#swaps === 0 || this.#passes === this.#deck.length - 1;
  }

  nextPlayer(): void {
    this.#turn = (this.#turn + 1) % this.#players.length;
  }

  isLastPlayer(): boolean {
    return this.#turn === this.#players.length - 1;
  }

  dealHand(): void {
    const player = this.player;
    for (let n = 0; n < HAND_SIZE; n++) {
      const card = this.#deck.shift()!;
      player.take(card);
    }
  }

  get player(): Player {
    return this.#players[this.#turn];
  }

  get deck(): readonly Card[] {
    return this.#deck;
  }

  get weights(): ReadonlyMap<Card, number> {
    return this.#weights;
  }

  get passes(): number {
    return this.#passes;
  }

  get swaps(): number {
    return this.#swaps;
  }
}
