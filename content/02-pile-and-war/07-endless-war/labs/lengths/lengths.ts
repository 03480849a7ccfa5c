import {
  type Counts,
  decimal,
  type Histogram,
  roundStep,
  several,
  sum,
} from 'faceup/lab';

const MOST_COLUMNS = 50;

function columnLabel(from: number, to: number): string {
  const last = several(to, 'round');
  return from === to ? last : `${decimal(from)} to ${last}`;
}

/** The lengths of the games that ended. */
export class Lengths {
  /** Each length that came up, shortest first. */
  readonly seen: number[];
  readonly games: number;

  constructor(private readonly counts: Counts) {
    this.seen = counts.keys
      .map(Number)
      .filter(Number.isInteger)
      .sort((a, b) => a - b);
    this.games = this.#gamesOf(this.seen);
  }

  get mean(): number {
    const rounds = this.seen.map((n) => n * this.#gamesOf([n]));
    return sum(rounds) / this.games;
  }

  get median(): number {
    const middle = (this.games - 1) / 2;
    return (
      (this.#nth(Math.floor(middle)) + this.#nth(Math.ceil(middle))) / 2
    );
  }

  histogram(): Histogram {
    const span = (this.seen.at(-1) ?? 999) + 1;
    const step = roundStep(Math.max(span / MOST_COLUMNS, 1));
    // With no wars, lengths are all odd or all even: fives would look jagged.
    const width = step === 5 ? 4 : step;
    const marks = Array.from(
      { length: Math.ceil(span / width) },
      (_, n) => {
        const inside = this.seen.filter(
          (length) => Math.floor(length / width) === n,
        );
        const value = this.#gamesOf(inside);
        return {
          label: columnLabel(n * width, (n + 1) * width - 1),
          value,
          text: several(value, 'game'),
          trial: this.counts.trial(String(inside.at(-1))),
        };
      },
    );
    return {
      kind: 'histogram',
      across: 'Rounds',
      measures: 'Games',
      width,
      marks,
    };
  }

  #gamesOf(lengths: number[]): number {
    return sum(lengths.map((n) => this.counts.amount(String(n))));
  }

  #nth(index: number): number {
    let games = 0;
    return this.seen.find(
      (n) => (games += this.#gamesOf([n])) > index,
    )!;
  }
}
