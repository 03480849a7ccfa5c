import { BucketSet } from '../../../programs/support/bucket-set.ts';
import { hashOf } from '../hand-size.ts';
import { ofSixCards, ofWholeGames, Position } from '../positions.ts';

interface Job {
  readonly cards: number;
  readonly size: number;
}

export let set: BucketSet<Position>;

function checkedHash({ hands }: Position): number {
  const hash = hashOf(hands);
  if (Number.isInteger(hash)) return hash;
  throw new Error(`A hash must be a whole number, not ${hash}.`);
}

export function main({ cards, size }: Job): void {
  const positions = cards === 6 ? ofSixCards(size) : ofWholeGames(size);
  set = new BucketSet(checkedHash);
  for (const position of positions) set.add(position);

  Position.comparisons = 0;
  for (const position of positions) {
    if (set.has(position)) continue;
    throw new Error('A position is lost, because its hash changed.');
  }
}
