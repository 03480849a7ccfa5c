import type { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { everyPath, expectTrue } from 'faceup/card-tests';
import type { Picker } from '#lib/random/pickers.ts';

type Shuffle = (cards: Card[], pick: Picker) => void;

export const CUT_SHORT = 'cut short';

/** Enough to show a small bias, and few enough to walk quickly. */
const ENOUGH_PATHS = 300;
const MOST_PATHS = 20_000;
const TOO_MANY =
  'Your picks can fall in too many ways to try them all. Ask pick for no more than you need.';
/** Beyond this, a sum of chances would be too rough to compare. */
const RAREST = 2 ** 40;

/** Call the result on each path of a walk. It ends one that is too long. */
export function pathCounter(): () => void {
  let paths = 0;
  return () => expectTrue(++paths <= MOST_PATHS, TOO_MANY);
}

/** The order that comes up, unless the picks get rarer than 1 in `limit`. */
export function orderWithin(
  limit: number,
  shuffle: Shuffle,
  given: Card[],
  pick: Picker,
): string {
  const deck = [...given];
  let oneIn = 1;
  try {
    shuffle(deck, (n) => {
      if ((oneIn *= n) > limit) throw CUT_SHORT;
      return pick(n);
    });
  } catch (error) {
    if (error !== CUT_SHORT) throw error;
  }
  return oneIn > limit ? CUT_SHORT : faces(deck);
}

/** Drawing again can go on for ever, so these are only the chances so far. */
export function leastChances(
  shuffle: Shuffle,
  given: Card[],
): Map<string, number> {
  for (let limit = 4; ; limit *= 4) {
    const count = pathCounter();
    const paths = everyPath((pick) => {
      count();
      return orderWithin(limit, shuffle, given, pick);
    });
    const found = new Map<string, number>();
    for (const { result, oneIn } of paths) {
      found.set(result, (found.get(result) ?? 0) + 1 / oneIn);
    }
    const isMostlyKnown = (found.get(CUT_SHORT) ?? 0) < 1 / 2;
    const enough = isMostlyKnown ? ENOUGH_PATHS : 10 * ENOUGH_PATHS;
    if (
      !found.has(CUT_SHORT) ||
      paths.length > enough ||
      limit >= RAREST
    )
      return found;
  }
}

/** For tests: fails if an order of these few cards gets more than its share. */
export function expectNoFavourite(
  shuffle: Shuffle,
  given: Card[],
): void {
  const found = leastChances(shuffle, given);
  expectTrue((found.get(CUT_SHORT) ?? 0) < 1 / 2, TOO_MANY);
  found.delete(CUT_SHORT);
  const share = given.reduce((chance, _, at) => chance / (at + 1), 1);
  const percent = (chance: number): string =>
    `${(100 * chance).toFixed(1)}%`;
  for (const [order, chance] of found) {
    const seen =
      percent(chance) === percent(share)
        ? 'a little more than its share of shuffles'
        : `${percent(chance)} of shuffles or more`;
    expectTrue(
      chance - share < 1 / RAREST,
      `${order} comes up in ${seen}. A fair share is ${percent(share)}.`,
    );
  }
}
