import { expectEqual, expectTrue } from 'faceup/tests';
import type { Shown } from '../given/view.ts';
import { CELL, type Expected, write } from './expected.ts';

const isShown = (card: Partial<Shown> | null): boolean =>
  typeof card?.rank === 'number' &&
  typeof card.suit === 'string' &&
  typeof card.faceUp === 'boolean';

/** Each pile as text. `source` names what gave them. */
export function textsOf(piles: Shown[][], source: string): string[] {
  const areArrays = Array.isArray(piles) && piles.every(Array.isArray);
  expectTrue(
    areArrays,
    `${source} must be an array that has an array for each pile.`,
  );
  expectTrue(
    piles.flat().every(isShown),
    `Each card in ${source} needs a number rank, a string suit and a boolean faceUp.`,
  );
  return piles.map(write);
}

/** A last, empty pile may be there before it is asked for. */
export function expectPiles(
  texts: string[],
  expected: Expected,
  when: string,
): void {
  const wanted = expected.piles.map(write);
  const count =
    texts.length > CELL || wanted[CELL] !== 'empty' ? CELL + 1 : CELL;
  expectEqual(`The number of piles, ${when}`, texts.length, count);
  const at = texts.findIndex((text, pile) => text !== wanted[pile]);
  expectEqual(`Pile ${at}, ${when}`, texts[at], wanted[at]);
}
