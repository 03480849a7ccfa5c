import type { Pile } from '#lib/games/war/pile.ts';
import { moveAllTo, moveTop, top } from '#lib/games/war/pile-extras.ts';
import { higher } from '#lib/games/war/rules.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function war(
  one: Pile,
  two: Pile,
  pot: Pile,
  pick: Picker,
): void {
  while (!one.isEmpty() && !two.isEmpty()) {
    const winner = higher(top(one), top(two), 'high');
    moveTop(one, pot);
    moveTop(two, pot);
    if (winner !== null) {
      pot.shuffle(pick);
      return moveAllTo(pot, [one, two][winner]);
    }
    for (const hand of [one, one, two, two]) {
      if (!hand.isEmpty()) moveTop(hand, pot);
    }
  }
}
