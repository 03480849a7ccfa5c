// @unrecorded
import type { Face, Shown } from '../given/view.ts';

export const [STOCK, WASTE, FOUNDATIONS, COLUMNS, CELL] = [
  0, 1, 2, 6, 13,
];

const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const isRed = ({ suit }: Face): boolean =>
  suit === 'diamonds' || suit === 'hearts';
const isColumn = (pile: number): boolean =>
  pile >= COLUMNS && pile < CELL;

/** `(5H) 9S`: from the bottom up, with a face-down card in brackets. */
export function write(cards: readonly Shown[]): string {
  const names = cards.map(({ rank, suit, faceUp }) => {
    const name = RANKS[rank - 1] + suit[0].toUpperCase();
    return faceUp ? name : `(${name})`;
  });
  return names.join(' ') || 'empty';
}

/** The rules, on plain arrays. */
export class Expected {
  readonly piles: Shown[][] = Array.from(
    { length: CELL + 1 },
    () => [],
  );

  constructor(deck: readonly Face[]) {
    const stock = deck.map((face) => ({ ...face, faceUp: false }));
    for (let pile = COLUMNS; pile < CELL; pile++) {
      this.piles[pile] = stock.splice(COLUMNS - pile - 1).reverse();
      this.turn(pile);
    }
    this.piles[STOCK] = stock;
  }

  canTurn(pile: number): boolean {
    return isColumn(pile) && this.piles[pile].at(-1)?.faceUp === false;
  }

  turn(pile: number): boolean {
    if (!this.canTurn(pile)) return false;
    this.piles[pile].push({ ...this.piles[pile].pop()!, faceUp: true });
    return true;
  }

  /** How many cards the move would take. It is 0 if the move is not allowed. */
  count(from: number, to: number): number {
    const [source, target] = [this.piles[from], this.piles[to]];
    if (to === WASTE)
      return from === STOCK ? Math.min(source.length, 1) : 0;
    if (to === STOCK)
      return from === WASTE && target.length === 0 ? source.length : 0;
    const offered = source.slice(
      isColumn(from) && isColumn(to) ? 0 : -1,
    );
    const first = offered.findIndex(
      (card) => card.faceUp && this.#fits(card, to),
    );
    return first < 0 ? 0 : offered.length - first;
  }

  move(from: number, to: number): boolean {
    const count = this.count(from, to);
    if (count === 0) return false;
    const run = this.piles[from].splice(-count);
    if (to === STOCK) run.reverse();
    this.piles[to].push(
      ...run.map((card) => ({ ...card, faceUp: to !== STOCK })),
    );
    return true;
  }

  isWon(): boolean {
    return this.piles.slice(FOUNDATIONS, COLUMNS).flat().length === 52;
  }

  #fits(card: Face, to: number): boolean {
    const top = this.piles[to].at(-1);
    if (to === CELL) return !top;
    if (!top) return card.rank === (isColumn(to) ? 13 : 1);
    if (!isColumn(to))
      return card.suit === top.suit && card.rank === top.rank + 1;
    return (
      top.faceUp &&
      isRed(card) !== isRed(top) &&
      card.rank === top.rank - 1
    );
  }
}
