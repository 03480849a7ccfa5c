import { measuring } from 'faceup/lab';
import { main as fillAndAsk } from './filing/main.ts';
import { Position } from './positions.ts';
import { SIZES } from './sizes.ts';

export const main = measuring((settings, tally) => {
  tally.each(SIZES, (size) => {
    fillAndAsk({ cards: Number(settings.cards), size });
    tally.add(String(size), Position.comparisons);
  });
});
