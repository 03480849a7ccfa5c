import type { Deck } from './deck.ts';
import { Player } from './player.ts';

export class Table {
  readonly #players: Player[] = [];

  constructor(players: number) {
    for (let seat = 1; seat <= players; seat++) {
      this.#players.push(new Player(`Player ${seat}`));
    }
  }

  deal(deck: Deck): void {
    for (let turn = 0; !deck.isEmpty(); turn++) {
      const player = this.#players[turn % this.#players.length];
      player.take(deck.takeTop());
    }
    for (const player of this.#players) player.sortHand();
  }

  toString(): string {
    return this.#players.join('\n');
  }
}
