import type { Pile } from '#lib/games/war/pile.ts';
import { higher } from '#lib/games/war/rules.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function war(
  one: Pile,
  two: Pile,
  pot: Pile,
  pick: Picker,
): void {
  pot.putOnTop(one.takeTop());
  pot.putOnTop(two.takeTop());
  // Stake, decide, and collect.
}
