import type { Card } from '#lib/cards/card.ts';
import { EIGHT } from './discard-pile.ts';

/** Chooses among cards that may be played. There is at least one. */
export type Strategy = (playable: readonly Card[]) => Card;

export const hasty: Strategy = (playable) => playable[0];

export const patient: Strategy = (playable) =>
  playable.find((card) => card.rank !== EIGHT) ?? playable[0];
