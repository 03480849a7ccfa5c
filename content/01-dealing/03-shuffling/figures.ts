import {
  HEAVIEST,
  type Shuffle,
  sortByWeight,
  swapWithAny,
} from '#lib/cards/shuffles.ts';
import { everyPath } from '#lib/notebook/harness/paths.ts';
import { chanceOfATie } from './chances.ts';
import { DECK_SIZE } from './labs/common/deck.ts';
import { exactChances } from './labs/patterns/patterns.ts';

function pathsOfThree(shuffle: Shuffle): Record<string, number> {
  const orders = everyPath((pick) => {
    const cards = [1, 2, 3];
    shuffle(cards, pick);
    return cards.join('');
  }).map(({ result }) => result);
  const counts = orders.map(
    (order) => orders.filter((other) => other === order).length,
  );
  return {
    all: orders.length,
    fewest: Math.min(...counts),
    most: Math.max(...counts),
  };
}

function factorial(n: bigint): bigint {
  return n === 0n ? 1n : n * factorial(n - 1n);
}

export const swapping = pathsOfThree(swapWithAny);
export const weighing = pathsOfThree((cards, pick) =>
  sortByWeight(cards, pick, 3),
);
export const pairs = (DECK_SIZE * (DECK_SIZE - 1)) / 2;
export const tie = chanceOfATie(DECK_SIZE, HEAVIEST);
export const digitsOfOrders = `${factorial(BigInt(DECK_SIZE))}`.length;
export const digitsOfStates = `${2 ** 48}`.length;
export const patterns = Object.fromEntries(exactChances());
