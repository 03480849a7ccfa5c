// @unrecorded
import type { Card } from '#lib/cards/card.ts';
import { add, type Allowance } from '#lib/notebook/harness/register.ts';
import { type Test, Trial } from '#lib/notebook/harness/trial.ts';
import { DECK, type DealOptions, randomDeals, simplerDeals } from './deals.ts';
import { hands } from './notation.ts';

type Body = (...hands: Card[][]) => void;

function dealing(body: Body): Test['run'] {
  return (deal) => {
    const dealt = hands(deal!);
    dealt.forEach((hand, seat) =>
      Trial.current.show(dealt.length > 1 ? `Hand ${seat + 1}` : 'Given', hand),
    );
    body(...dealt);
  };
}

/** Runs on each example, as in `2C 3C / 4C`. The body gets one array for each hand. */
export function testExamples(
  title: string,
  examples: readonly string[],
  body: Body,
  options?: Allowance,
): void {
  add({ title, deals: () => examples, run: dealing(body) }, options);
}

/** Runs on seeded random deals. One that fails is shrunk until no simpler one does. */
export function testDeals(title: string, options: DealOptions & Allowance, body: Body): void {
  const simpler = (deal: string): Iterable<string> => simplerDeals(deal, options.fewest ?? 0);
  add({ title, deals: () => randomDeals(options), simpler, run: dealing(body) }, options);
}

/** Runs on all 2,704 pairs of cards. The body gets both in one array. */
export function testPairs(title: string, body: Body): void {
  const deals = (): string[] => DECK.flatMap((one) => DECK.map((two) => `${one} ${two}`));
  add({ title, deals, run: dealing(body) });
}
