import type { Pile } from '#lib/games/war/pile.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function war(
  one: Pile,
  two: Pile,
  pot: Pile,
  pick: Picker,
): void {
  const hands = [one, two];
  let lead = 0;
  while (lead === 0) {
    for (const hand of [...hands, ...hands, ...hands]) {
      if (!hand.isEmpty()) pot.putAtBottom(hand.takeTop());
    }
    if (hands.some((hand) => hand.isEmpty())) return;
    const [a, b] = hands.map(([top]) => (top.rank + 11) % 13);
    lead = a - b;
  }
  for (const hand of hands) pot.putAtBottom(hand.takeTop());
  pot.shuffle(pick);
  do hands[lead > 0 ? 0 : 1].putAtBottom(pot.takeTop());
  while (!pot.isEmpty());
}
