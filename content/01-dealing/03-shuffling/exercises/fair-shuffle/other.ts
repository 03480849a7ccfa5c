import type { Picker } from '#lib/random/pickers.ts';

export function shuffle<T>(items: T[], pick: Picker): void {
  const hat = items.splice(0);
  while (hat.length > 0) {
    const [drawn] = hat.splice(pick(hat.length), 1);
    items.push(drawn);
  }
}
