import { Pile } from '#lib/games/war/pile.ts';
import type { Deal } from './deal.ts';
import { DiscardPile, EIGHT } from './discard-pile.ts';
import { Player } from './player.ts';
import type { Strategy } from './strategies.ts';

export class CrazyEights {
  readonly discards = new DiscardPile();
  readonly #players: Player[];
  readonly #stock: Pile;
  #turn = 1;

  constructor(
    [first, second, stock]: Deal,
    one: Strategy,
    two: Strategy,
  ) {
    this.#players = [
      new Player('Player one', one),
      new Player('Player two', two),
    ];
    for (const card of first) this.#players[0].take(card);
    for (const card of second) this.#players[1].take(card);
    this.#stock = Pile.of(stock);
  }

  turnUpStarter(): void {
    this.discards.put(this.#stock.takeTop());
  }

  canPlay(): boolean {
    return this.player.canPlayOn(this.discards);
  }

  canDraw(): boolean {
    return !this.#stock.isEmpty();
  }

  isBlocked(): boolean {
    return !this.#players.some((one) => one.canPlayOn(this.discards));
  }

  play(): void {
    this.player.playOn(this.discards);
  }

  draw(): void {
    this.player.take(this.#stock.takeTop());
  }

  nameSuit(): void {
    this.player.nameSuitFor(this.discards);
  }

  endTurn(): void {
    this.#turn++;
  }

  isOut(): boolean {
    return this.player.cardsLeft === 0;
  }

  isEightOnTop(): boolean {
    return this.discards.top.rank === EIGHT;
  }

  get player(): Player {
    return this.#players[(this.#turn - 1) % this.#players.length];
  }
}
