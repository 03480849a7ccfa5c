/**
 * The way to an object from a machine's context, or else from a
 * top-level variable: `['game', '#hands', 0]`.
 */
export type Path = readonly (string | number)[];

/** Left, top, width and height, in card widths. A card is 1.4 high. */
export type Area = readonly [number, number, number, number];

/** `blocks` is rows of thirteen. All close up to fit their area. */
export type Spread = 'stack' | 'fan' | 'row' | 'column' | 'blocks';

/** A number to print under each card. */
export interface Badge {
  /** What it is called, and the card's field if the card holds it. */
  readonly name: string;
  /** Leads to a Map from cards to numbers. */
  readonly path?: Path;
  /** The variable that holds that Map while it is being filled. */
  readonly variable?: string;
}

export interface PileLayout {
  /** As printed on the felt: "Player one", "Column 3". */
  readonly name: string;
  /** Ever shorter names, for where that does not fit: "C3". */
  readonly short?: readonly string[];
  /** In a sentence. By default, the name: "the pot", "column 3". */
  readonly phrase?: string;
  /** Leads to a card, an array of cards, or an object holding one. */
  readonly path: Path;
  /** Which end of its array is the top. By default, the last. */
  readonly top?: 'first' | 'last';
  readonly spread: Spread;
  /**
   * How cards with no `faceUp` field lie: up, by default. With
   * `kept`, each lies as it did in the pile it came from.
   */
  readonly facing?: 'up' | 'down' | 'kept';
  readonly badge?: Badge;
}

/** One way to set out the table. Its size is in card widths. */
export interface Felt {
  readonly width: number;
  readonly height: number;
  /**
   * Room for each pile and its label. With null for a pile, this
   * felt is used only while that pile is empty.
   */
  readonly areas: readonly (Area | null)[];
  /** Where cards that are in no pile hover. */
  readonly loose: Area;
}

/** Where a program's piles are found and how they lie on the felt. */
export interface TableLayout {
  readonly piles: readonly PileLayout[];
  /**
   * The table uses the first that gives the biggest cards. The first
   * of all is its preferred shape, and the last its shape on a phone.
   * Without any, the piles are set out in reading order.
   */
  readonly felts?: readonly Felt[];
}
