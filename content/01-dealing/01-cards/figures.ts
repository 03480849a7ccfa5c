import { ACE, KING, SUITS } from '#lib/cards/card.ts';

export const deckSize = SUITS.length * (KING - ACE + 1);
