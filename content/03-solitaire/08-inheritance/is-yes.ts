import type { Refusal } from '#lib/games/solitaire/pile.ts';
import { expectTrue } from 'faceup/card-tests';

/** For tests: whether a pile said yes. A no must be something to read. */
export function isYes(refusal: Refusal): boolean {
  expectTrue(
    refusal === null || typeof refusal === 'string',
    'The answer is neither null nor a sentence.',
  );
  expectTrue(
    refusal?.trim() !== '',
    'The sentence for the player is empty.',
  );
  return refusal === null;
}
