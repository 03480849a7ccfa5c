import type { Card } from '../given/card.ts';

const write = (cards: Iterable<Card>): string => [...cards].join(' ');

/** All the words of the game. A seat counts from 0. */
export class Trace {
  hands(hands: readonly Iterable<Card>[]): void {
    const texts = hands.map((hand) => write(hand) || '-');
    console.log(`Hands: ${texts.join(' / ')}`);
  }

  up(cards: Iterable<Card>): void {
    console.log(`Up: ${write(cards)}`);
  }

  pot(cards: Iterable<Card>): void {
    console.log(`Pot: ${write(cards)}`);
  }

  taken(seat: number): void {
    console.log(`Player ${seat + 1} takes them`);
  }

  putBack(): void {
    console.log('They go back');
  }

  /** With no winner, `seat` is -1. */
  result(seat: number): void {
    console.log(seat === -1 ? 'Draw' : `Player ${seat + 1} wins`);
  }
}
