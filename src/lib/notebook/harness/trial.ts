import type { Card } from '#lib/cards/card.ts';
import { Random } from '#lib/random/random.ts';
import { hands } from './notation.ts';
import type { Exposed, Fault } from './report.ts';

export interface Test {
  readonly title: string;
  /** Null stands for the one case of a test that takes no cards. */
  readonly deals: () => readonly (string | null)[];
  /** The fewest cards that shrinking leaves in a hand. Absent if the deals are not shrunk. */
  readonly fewest?: number;
  /** How many steps of the answer one case may take. */
  readonly steps: number;
  readonly body: (...hands: Card[][]) => void;
}

/** One case of one test, from the loading of the answer to the end of the test's body. */
export class Trial {
  static current = new Trial();

  readonly tests: Test[] = [];
  readonly table: Exposed[] = [];
  /** The first fault. It is kept here, since the answer may catch what is thrown. */
  fault: Fault | null = null;
  randomCalls = 0;
  onShow: (name: string, cards: object) => void = () => {};
  readonly #random = new Random(0);

  /** Stands in for `Math.random`, so that a case runs the same whatever ran before it. */
  static random(): number {
    Trial.current.randomCalls++;
    return Trial.current.#random.nextDouble();
  }

  run(index: number, deal: string | null): void {
    const dealt = deal === null ? [] : hands(deal);
    dealt.forEach((hand, seat) => this.show(dealt.length > 1 ? `Hand ${seat + 1}` : 'Given', hand));
    this.tests[index].body(...dealt);
  }

  show(name: string, cards: object): void {
    const className =
      Array.isArray(cards) || !(Symbol.iterator in cards) ? '' : cards.constructor.name;
    if (!this.table.some((known) => known.name === name)) this.table.push({ name, className });
    this.onShow(name, cards);
  }

  fail(fault: Fault): never {
    this.fault ??= fault;
    const { message, expected, actual, difference } = this.fault;
    const text = expected ? `${message}: expected ${expected.text}, got ${actual?.text}` : message;
    const where = difference ? `. First difference at ${difference}` : '';
    throw Object.assign(new Error(text + where), { name: 'Test failed' });
  }
}
