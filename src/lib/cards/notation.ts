// @unrecorded
import type { Suit } from './card.ts';

/** A card, or plain data that describes one. */
export interface CardLike {
  readonly rank: number;
  readonly suit: Suit;
}

const RANK_LETTERS = 'A23456789TJQK';
const RANK_NAMES =
  'ace two three four five six seven eight nine ten jack queen king';
const SPOKEN_RANKS = RANK_NAMES.split(' ');

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = {
  clubs: '♣',
  diamonds: '♦',
  hearts: '♥',
  spades: '♠',
};

/** `10`, `J` */
export function rankFace(rank: number): string {
  return rank === 10 ? '10' : RANK_LETTERS[rank - 1];
}

/** `TD` */
export function code(card: CardLike): string {
  return RANK_LETTERS[card.rank - 1] + card.suit[0].toUpperCase();
}

/** `10♦` */
export function face(card: CardLike): string {
  return rankFace(card.rank) + SUIT_SYMBOLS[card.suit];
}

/** `ten of diamonds` */
export function spoken(card: CardLike): string {
  return `${SPOKEN_RANKS[card.rank - 1]} of ${card.suit}`;
}

/** `['TD', 'AS']` */
export function codes(cards: Iterable<CardLike>): string[] {
  return Array.from(cards, code);
}

/** `10♦ A♠` */
export function faces(cards: Iterable<CardLike>): string {
  return Array.from(cards, face).join(' ');
}

/** `2C 3C / 4C 7C`: equal for equal hands, card for card. */
export function position(hands: readonly Iterable<CardLike>[]): string {
  return hands.map((hand) => codes(hand).join(' ')).join(' / ');
}

export { counted } from '#lib/text/phrases.ts';
