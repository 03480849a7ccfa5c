import type { Path, TableLayout } from '#lib/cards/layout.ts';
import type { Setup } from '#lib/debugger/setup.ts';

export type { Field, Landmark, Start } from '#lib/debugger/setup.ts';

/** What the page offers the controller of a playable game. */
export interface Board {
  cardsIn(pile: number): readonly { readonly faceUp: boolean }[];
  mark(pile: number | null): void;
  play(move: string): void;
}

export interface Controls {
  click(pile: number): void;
  drag(from: number, to: number): void;
  cancel(): void;
  /** Turns any card that the last move uncovered. */
  turnUncovered(): void;
}

type Always = 'title' | 'fields' | 'start' | 'landmarks';

/** The set-up of a program that has a card table. */
export interface GameSetup
  extends Omit<Setup, Always>, Required<Pick<Setup, Always>> {
  readonly table?: TableLayout;
  /** The piles whose cards, counted, are plotted on the timeline. */
  readonly plot?: {
    readonly label: string;
    readonly piles: readonly number[];
  };
  /** Present in a playable game, whose moves are its `moves` value. */
  readonly play?: {
    /** The state that a refused move leads to. */
    readonly refusedState?: string;
    /** Where the program keeps the picked pile, if it and not the page does. */
    readonly marked?: Path;
    control(board: Board, marked: () => number | null): Controls;
  };
}
