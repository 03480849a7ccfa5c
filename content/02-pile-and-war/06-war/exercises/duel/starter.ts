import { ACE, type Card, KING } from '#lib/cards/card.ts';
import type { Pile } from '#lib/games/war/pile.ts';

export function duel(one: Pile, two: Pile): 'one' | 'two' | 'tie' {
  const first = one.takeTop();
  const second = two.takeTop();
  // Compare the two cards, and put both where they belong.
  return 'tie';
}
