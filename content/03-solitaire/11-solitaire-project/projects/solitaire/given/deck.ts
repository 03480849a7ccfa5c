import type { Face, Suit } from './view.ts';

const SUITS: Suit[] = ['clubs', 'diamonds', 'hearts', 'spades'];

/** 52 cards to try a game with. The same seed gives the same order. */
export function shuffledDeck(seed: number): Face[] {
  const deck: Face[] = [];
  let chance = 1 + ((seed * 7919) % 2147483646);
  for (const suit of SUITS) {
    for (let rank = 1; rank <= 13; rank++) {
      chance = (chance * 48271) % 2147483647;
      deck.splice(chance % (deck.length + 1), 0, { rank, suit });
    }
  }
  return deck;
}
