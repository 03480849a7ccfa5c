import type { CardLike } from '#lib/cards/notation.ts';
import { parseHands } from '#lib/cards/parse.ts';
import { InputError, quote } from '#lib/random/input-error.ts';
import type { Aces, Rules } from './rules.ts';

/** A game of War, and any rules that differ from the standard ones. */
export interface WarInput extends Partial<Rules> {
  readonly seed: number;
  /** Top card first. Without them, a full deck is dealt. */
  readonly hands?: readonly (readonly CardLike[])[];
}

export function parseAces(text: string): Aces {
  const aces = text.normalize('NFKC').trim().toLowerCase();
  if (aces === 'high' || aces === 'low') return aces;
  throw new InputError(`Aces are high or low, not ${quote(text)}.`);
}

export function parseTwoHands(text: string): CardLike[][] {
  const hands = parseHands(text);
  if (hands.length === 2 && hands.every((hand) => hand.length > 0)) {
    return hands;
  }
  throw new InputError(
    `${quote(text)} is not two hands. Give each player at least ` +
      'one card, with a slash between them: 2C 3C / 4C 7C.',
  );
}
