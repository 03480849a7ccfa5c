import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { parseTwoHands, type WarInput } from '#lib/games/war/input.ts';
import { newGame } from '#lib/games/war/new-game.ts';
import { playRound } from '#lib/games/war/play.ts';
import type { War } from '#lib/games/war/war.ts';

/** War from a chosen deal, a round at a time. It never checks for a cycle. */
export class Game {
  readonly #war: War;
  #shuffles = 0;

  constructor(deal: string, switches: Partial<WarInput> = {}) {
    const shuffle: Shuffle = (cards, pick) => {
      this.#shuffles++;
      fisherYates(cards, pick);
    };
    const hands = parseTwoHands(deal);
    this.#war = newGame({ seed: 1, hands, shuffle, ...switches });
  }

  get hands(): readonly Iterable<Card>[] {
    return this.#war.hands;
  }

  isOver(): boolean {
    return this.#war.someoneIsOut();
  }

  /** Returns true if any cards were shuffled. */
  playRound(): boolean {
    const before = this.#shuffles;
    playRound(this.#war, () => {});
    return this.#shuffles > before;
  }
}
