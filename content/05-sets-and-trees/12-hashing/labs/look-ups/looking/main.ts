import type { Card } from '#lib/cards/card.ts';
import { face } from '#lib/cards/notation.ts';
import { BucketSet } from '../../../programs/support/bucket-set.ts';
import { HASHES } from '../hashes.ts';
import { type Job, someCards } from '../jobs.ts';

export let set: BucketSet<Card>;

export function main({ hash, size }: Job): void {
  set = new BucketSet(HASHES[hash]);
  for (const card of someCards(size)) {
    if (set.has(card)) {
      throw new Error(`The set has ${face(card)} before it is added.`);
    }
    set.add(card);
  }
  for (const card of someCards(size)) {
    if (!set.has(card)) {
      throw new Error(`The set cannot find ${face(card)}.`);
    }
  }
}
