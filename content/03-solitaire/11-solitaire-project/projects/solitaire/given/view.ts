export type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';

/** An ace has rank 1, a jack 11, a queen 12 and a king 13. */
export interface Face {
  readonly rank: number;
  readonly suit: Suit;
}

/** A card as it lies. */
export interface Shown extends Face {
  readonly faceUp: boolean;
}

/** All that a controller can ask of the screen. */
export interface View {
  /** Draws every pile, each from its bottom card up. */
  show(piles: Shown[][]): void;
  /** Lights the pile that has been picked, or none. */
  mark(pile: number | null): void;
  say(message: string): void;
}
