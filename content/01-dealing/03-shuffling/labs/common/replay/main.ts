import type { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import type { Settings } from 'faceup/lab';
import { newDeck } from '../deck.ts';
import { scriptedPicker, trialPicker } from '../picks.ts';
import { strategy } from '../strategies.ts';

interface Trial {
  settings: Settings;
  size?: number;
  picks?: number[];
  deal: number;
}

let cards: Card[] = [];

export function main({ settings, size, picks, deal }: Trial): void {
  const pick = picks ? scriptedPicker(picks) : trialPicker(deal);
  const shuffle = strategy(settings);
  cards = newDeck(size);
  console.log(`Before: ${faces(cards)}`);
  shuffle(cards, pick);
  console.log(`After:  ${faces(cards)}`);
}
