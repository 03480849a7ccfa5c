import { SearchTree } from '../../programs/support/search-tree.ts';

export function addAll(deal: number[]): SearchTree<number> {
  const hand = new SearchTree<number>((a, b) => a - b);
  for (const card of deal) hand.add(card);
  return hand;
}

export function findAll(
  hand: SearchTree<number>,
  deal: number[],
): void {
  for (const card of deal) {
    if (hand.find(card) !== card) {
      throw new Error(
        `${card} was added, but find does not return it.`,
      );
    }
  }
}
