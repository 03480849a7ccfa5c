import { Card } from '#lib/cards/card.ts';

export class Link {
  constructor(
    readonly card: Card,
    public below: Link | null,
  ) {}
}

/** Up to six clubs in rising order, from any rank. */
export function anyChain(length: number): Link {
  const from = (rank: number, count: number): Link =>
    new Link(
      new Card(rank, 'clubs'),
      count > 1 ? from(rank + 1, count - 1) : null,
    );
  return from(2 + Math.floor(Math.random() * 6), length);
}
