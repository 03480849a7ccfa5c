import { Card } from '#lib/cards/card.ts';

export const queen = new Card(12, 'hearts');
export const seven = new Card(7, 'clubs');
