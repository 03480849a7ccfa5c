import { ACE, type Card, KING } from '#lib/cards/card.ts';
import type { Pile } from '#lib/games/war/pile.ts';

function strength(card: Card): number {
  return card.rank === ACE ? KING + 1 : card.rank;
}

export function duel(one: Pile, two: Pile): 'one' | 'two' | 'tie' {
  const first = one.takeTop();
  const second = two.takeTop();
  const lead = strength(first) - strength(second);
  if (lead > 0) {
    one.putAtBottom(second);
    one.putAtBottom(first);
    return 'one';
  }
  if (lead < 0) {
    two.putAtBottom(first);
    two.putAtBottom(second);
    return 'two';
  }
  one.putOnTop(first);
  two.putOnTop(second);
  return 'tie';
}
