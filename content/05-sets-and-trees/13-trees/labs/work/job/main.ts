import { addAll, findAll } from '../jobs.ts';

export function main({ deal }: { deal: number[] }): void {
  const hand = addAll(deal);
  findAll(hand, deal);
}
