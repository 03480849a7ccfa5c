import { positions } from '../../02-pile-and-war/07-endless-war/figures.ts';
import { six } from './programs/support/six.ts';
import { fourBuckets } from './programs/support/four-buckets.ts';

export { positions };

/** Each new position is compared with all that came before it. */
export const comparisons = (positions * (positions - 1)) / 2;

export const load = six.length / fourBuckets().length;
export const deckLoad = 52 / fourBuckets().length;

/** How many ranks can be mixed in before the hash is no longer exact. */
function exactRanks(rank: number): number {
  let count = 0;
  for (
    let hash = rank;
    Number.isSafeInteger(hash);
    hash = hash * 31 + rank
  )
    count++;
  return count;
}

export const mostExact = exactRanks(1);
