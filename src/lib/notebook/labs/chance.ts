import { hash } from '#lib/notebook/harness/hash.ts';
import type { Example } from './counts.ts';

/**
 * The seed of `Math.random` in a trial, both where it is counted and where it is opened.
 * It is a hash, since seeds that are close start with numbers that are alike.
 */
export function seedOf(example: Example): number {
  return parseInt(hash(`${example} trial`), 16);
}
