import type { Card } from '../given/card.ts';
import type { Picker } from '../given/pick.ts';
import { Pile } from './pile.ts';
import { Trace } from './trace.ts';
import { War } from './war.ts';

export function newPile(): Pile {
  return new Pile();
}

function pileOf(cards: Card[]): Pile {
  const pile = new Pile();
  for (const card of cards) pile.putAtBottom(card);
  return pile;
}

export function newGame(
  hands: Card[][],
  pick: Picker,
  stake: number,
): War {
  return new War(hands.map(pileOf), pick, new Trace(), stake);
}
