import {
  fisherYates,
  type Shuffle,
  sortByWeight,
  swapWithAny,
} from '#lib/cards/shuffles.ts';
import type { Settings } from 'faceup/lab';
import type { Picker } from '#lib/random/pickers.ts';
import { shuffle as yours } from './stand-in.ts';

function drawFromHat<T>(items: T[], pick: Picker): void {
  const hat = items.splice(0);
  while (hat.length > 0) {
    const [drawn] = hat.splice(pick(hat.length), 1);
    items.push(drawn);
  }
}

export function strategy({ shuffle, heaviest }: Settings): Shuffle {
  if (shuffle === 'any') return swapWithAny;
  if (shuffle === 'fisher-yates') return fisherYates;
  if (shuffle === 'hat') return drawFromHat;
  if (shuffle !== 'weights') return yours;
  return (items, pick) => sortByWeight(items, pick, Number(heaviest));
}
