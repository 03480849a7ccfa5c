import type { Face, Shown, View } from '../given/view.ts';
import {
  BuildsDown,
  BuildsUp,
  Closed,
  Heap,
  HoldsOne,
  type Rules,
} from './rules.ts';

class Board {
  readonly #heaps: Heap[];

  constructor(deck: Face[]) {
    const some = (length: number, rules: Rules): Heap[] =>
      Array.from({ length }, () => new Heap(rules));
    const talon = some(2, new Closed());
    const columns = some(7, new BuildsDown());
    talon[0].down = [...deck];
    for (const [at, { down, up }] of columns.entries()) {
      while (down.length < at) down.push(talon[0].down.pop()!);
      up.push(talon[0].down.pop()!);
    }
    this.#heaps = [
      ...talon,
      ...some(4, new BuildsUp()),
      ...columns,
      new Heap(new HoldsOne()),
    ];
  }

  layout(): Shown[][] {
    return this.#heaps.map(({ down, up }) => [
      ...down.map((face) => ({ ...face, faceUp: false })),
      ...up.map((face) => ({ ...face, faceUp: true })),
    ]);
  }

  move(from: number, to: number): boolean {
    const [source, target] = [this.#heaps[from], this.#heaps[to]];
    if (source.isBare) return false;
    if (from === 0 && to === 1)
      return !!target.up.push(source.down.pop()!);
    if (from === 1 && to === 0 && target.isBare) {
      [target.down, source.up] = [source.up.reverse(), []];
      return true;
    }
    for (
      let count = Math.min(source.up.length, source.rules.reach);
      count;
      count--
    ) {
      if (!target.rules.welcomes(source.up.slice(-count), target))
        continue;
      target.up.push(...source.up.splice(-count));
      return true;
    }
    return false;
  }

  turn(pile: number): boolean {
    const { down, up, isBare } = this.#heaps[pile];
    if (pile === 0 || isBare || up.length > 0) return false;
    up.push(down.pop()!);
    return true;
  }

  isWon(): boolean {
    return (
      this.#heaps.slice(2, 6).flatMap(({ up }) => up).length === 52
    );
  }
}

type Click = (pile: number) => void;

/** What the next click means is a function, which each click may replace. */
class Hand {
  #next: Click = (pile) => this.#reach(pile);

  constructor(
    readonly board: Board,
    readonly view: View,
  ) {
    view.show(board.layout());
  }

  click(pile: number): void {
    this.#next(pile);
    this.view.show(this.board.layout());
  }

  #reach(from: number): void {
    const isEmpty = this.board.layout()[from].length === 0;
    if (from === 0)
      return void this.board.move(Number(isEmpty), Number(!isEmpty));
    if (isEmpty || this.board.turn(from)) return;
    this.view.mark(from);
    this.#next = (to) => this.#drop(from, to);
  }

  #drop(from: number, to: number): void {
    this.#next = (pile) => this.#reach(pile);
    this.view.mark(null);
    if (from === to) return;
    if (!this.board.move(from, to)) return this.view.say('No.');
    if (this.board.isWon()) this.view.say('Well played.');
  }
}

export const newGame = (deck: Face[]): Board => new Board(deck);

export const start = (deck: Face[], view: View): Hand =>
  new Hand(new Board(deck), view);
