import type { Card } from '#lib/cards/card.ts';
import { face } from '#lib/cards/notation.ts';

export class Link {
  constructor(
    readonly card: Card,
    public below: Link | null,
  ) {}
}

export function cardAt(link: Link | null): string {
  return link === null ? 'none' : face(link.card);
}
