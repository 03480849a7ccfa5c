import type { Path, TableLayout } from '#lib/cards/layout.ts';

/** A value of the address that a learner can also type or choose. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly example?: string;
  /** The first choice is the default. */
  readonly choices?: readonly string[];
}

/** What a machine starts with, and the player's events. Plain data. */
export interface Start {
  readonly input: object;
  readonly events: readonly { readonly type: string }[];
}

/** Marks the timeline wherever the machine enters `state`. */
export interface Landmark {
  readonly state: string;
  readonly label: string;
}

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

/** All that the debugger knows of a game, besides its code. */
export interface GameSetup {
  readonly title: string;
  /** Every game has a seed; these are its other fields. */
  readonly fields: readonly Field[];
  /** Throws an `InputError` that quotes a value it cannot read. */
  start(seed: number, values: Readonly<Record<string, string>>): Start;
  readonly table?: TableLayout;
  /** The files, classes and functions that stepping stops in, besides the program's own files. */
  readonly focus?: readonly string[];
  readonly landmarks: readonly Landmark[];
  /** Opens the sentence about a step: "Round 12". */
  readonly counter?: { readonly label: string; readonly path: Path };
  /** The piles whose cards, counted, are plotted on the timeline. */
  readonly plot?: {
    readonly label: string;
    readonly piles: readonly number[];
  };
  /** Present in a playable game, whose moves are its `moves` value. */
  readonly play?: {
    /** The state that a refused move leads to. */
    readonly refusedState: string;
    control(board: Board): Controls;
  };
}
