import { counted, face } from '#lib/cards/notation.ts';
import type { CrazyEights } from './crazy-eights.ts';

export function started({ discards }: CrazyEights): string {
  return `The game starts on ${face(discards.top)}.`;
}

export function played({ player, discards }: CrazyEights): string {
  const left = counted(player.cardsLeft, 'card');
  return `${player.name} plays ${face(discards.top)}, and has ${left} left.`;
}

export function named({ player, discards }: CrazyEights): string {
  return `${player.name} names ${discards.suit}.`;
}

export function drew({ player }: CrazyEights): string {
  return `${player.name} cannot play, and draws a card.`;
}

export function passed({ player }: CrazyEights): string {
  return `${player.name} can neither play nor draw, and passes.`;
}

export function won({ player }: CrazyEights): string {
  return `${player.name} wins.`;
}

export function blocked(): string {
  return 'Nobody can play or draw, so nobody wins.';
}
