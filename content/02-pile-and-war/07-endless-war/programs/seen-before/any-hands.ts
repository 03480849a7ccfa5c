import { fisherYates } from '#lib/cards/shuffles.ts';

/** Five ranks, dealt two and three. Many such games go round. */
export function anyHands(): number[][] {
  const ranks = [2, 3, 4, 5, 6];
  fisherYates(ranks, (n) => Math.floor(Math.random() * n));
  return [ranks.slice(0, 2), ranks.slice(2)];
}
