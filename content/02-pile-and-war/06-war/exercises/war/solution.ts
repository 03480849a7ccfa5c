import type { Pile } from '#lib/games/war/pile.ts';
import { higher } from '#lib/games/war/rules.ts';
import type { Picker } from '#lib/random/pickers.ts';

function stake(hand: Pile, pot: Pile): void {
  for (let n = 0; n < 2 && !hand.isEmpty(); n++) {
    pot.putOnTop(hand.takeTop());
  }
}

export function war(
  one: Pile,
  two: Pile,
  pot: Pile,
  pick: Picker,
): void {
  pot.putOnTop(one.takeTop());
  pot.putOnTop(two.takeTop());
  stake(one, pot);
  stake(two, pot);
  if (one.isEmpty() || two.isEmpty()) return;

  const first = one.takeTop();
  const second = two.takeTop();
  const leader = higher(first, second, 'high');
  if (leader === null) {
    one.putOnTop(first);
    two.putOnTop(second);
    return war(one, two, pot, pick);
  }

  pot.putOnTop(first);
  pot.putOnTop(second);
  pot.shuffle(pick);
  const winner = leader === 0 ? one : two;
  while (!pot.isEmpty()) winner.putAtBottom(pot.takeTop());
}
