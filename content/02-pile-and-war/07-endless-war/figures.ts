import { position } from '#lib/cards/notation.ts';
import { ordersOf } from '#lib/cards/orders.ts';
import { Game } from './game.ts';
import { lengthOf } from './length.ts';

function cycleOf(game: Game): { leadIn: number; length: number } {
  const seen: string[] = [];
  while (!seen.includes(position(game.hands))) {
    seen.push(position(game.hands));
    game.playRound();
  }
  const leadIn = seen.indexOf(position(game.hands));
  return { leadIn, length: seen.length - leadIn };
}

const SIX = [2, 3, 4, 5, 6, 7];
const lengths = Array.from({ length: 15 }, (_, n) => lengthOf(n + 1));
const sorted = lengths.toSorted((a, b) => a - b);

export const cycle = cycleOf(new Game('2C 3C 6C / 4C 7C 5C'));
export const orders = ordersOf(SIX).length;
export const cuts = SIX.length - 1;
export const positions = orders * cuts;
export const fifteen = { median: sorted[7], longest: sorted[14] };
