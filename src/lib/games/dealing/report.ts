import { counted, face, faces } from '#lib/cards/notation.ts';
import { HEAVIEST } from '#lib/cards/shuffles.ts';
import type { GameRule } from './game-rule.ts';

export function made({ deck }: GameRule): string {
  return `A new deck of ${deck.length} cards lies in order.`;
}

export function weighed(): string {
  return `Each card gets a random weight from 1 to ${HEAVIEST}.`;
}

export function passed(game: GameRule): string {
  const { passes, swaps, deck, weights } = game;
  if (swaps === 0) {
    return `Pass ${passes} swaps nothing, so the sort is done.`;
  }
  const card = deck[passes - 1];
  return (
    `Pass ${passes} makes ${counted(swaps, 'swap')}: ${face(card)}, ` +
    `weight ${weights.get(card)}, is now in place.`
  );
}

export function dealt({ player }: GameRule): string {
  return `${player.name} is dealt ${player.hand.length} cards.`;
}

export function sorted({ player }: GameRule): string {
  return `${player.name} sorts the hand by rank.`;
}

export function hand({ player }: GameRule): string {
  return `${player.name}: ${faces(player.hand)}`;
}
