import { DECK, type DealOptions, randomDeals } from './deals.ts';
import { type Test, Trial } from './trial.ts';

export const USUAL_STEPS = 50_000;

type Body = Test['body'];

interface Allowance {
  /** How many steps of the answer one case may take before it counts as endless. */
  readonly steps?: number;
}

function add(test: Omit<Test, 'steps'>, { steps = USUAL_STEPS }: Allowance = {}): void {
  Trial.current.tests.push({ ...test, steps });
}

/** A test that makes its own cards. */
export function test(title: string, body: () => void, options?: Allowance): void {
  add({ title, deals: () => [null], body }, options);
}

/** Runs on each example, as in `2C 3C / 4C`. The body gets one array for each hand. */
export function testExamples(
  title: string,
  examples: readonly string[],
  body: Body,
  options?: Allowance,
): void {
  add({ title, deals: () => examples, body }, options);
}

/** Runs on seeded random deals. One that fails is shrunk until no simpler one does. */
export function testDeals(title: string, options: DealOptions & Allowance, body: Body): void {
  add({ title, deals: () => randomDeals(options), fewest: options.fewest ?? 0, body }, options);
}

/** Runs on all 2,704 pairs of cards. The body gets both in one array. */
export function testPairs(title: string, body: Body): void {
  add({ title, deals: () => DECK.flatMap((one) => DECK.map((two) => `${one} ${two}`)), body });
}
