/** The way from a machine's context to an object: `['game', '#hands', 0]`. */
export type Path = readonly (string | number)[];

/** Left, top, width and height, in card widths. A card is 1.4 high. */
export type Area = readonly [number, number, number, number];

/** `blocks` is rows of thirteen. All close up to fit their area. */
export type Spread = 'stack' | 'fan' | 'row' | 'column' | 'blocks';

export interface PileLayout {
  /** As printed on the felt: "Player one", "Column 3". */
  readonly name: string;
  /** Ever shorter names, for where that does not fit: "C3". */
  readonly short?: readonly string[];
  /** As a sentence says it: "the pot". By default, the name in lower case. */
  readonly phrase?: string;
  /** Leads to a card, an array of cards, or an object that holds one. */
  readonly path: Path;
  /** Which end of its array is the top. By default, the last. */
  readonly top?: 'first' | 'last';
  readonly spread: Spread;
  /**
   * How cards with no `faceUp` field lie: up, by default. A list
   * gives each card's side from the bottom, and then repeats.
   */
  readonly facing?: readonly ('up' | 'down')[];
  /** A numeric field to print under each card: "weight". */
  readonly badge?: string;
  /** Room for the cards and their label. */
  readonly area: Area;
  /** Its area on the narrow felt, if that differs. */
  readonly narrowArea?: Area;
}

/** A table's size in card widths, and so its preferred shape. */
export interface Felt {
  readonly width: number;
  readonly height: number;
  /** Where cards that are in no pile hover. */
  readonly loose: Area;
}

/** Where a program's piles are found and how they lie on the felt. */
export interface TableLayout {
  readonly piles: readonly PileLayout[];
  readonly felt: Felt;
  /** Used instead wherever it gives bigger cards, as on a phone. */
  readonly narrowFelt?: Felt;
}
