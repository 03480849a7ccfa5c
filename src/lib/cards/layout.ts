/** The way from a machine's context to an object: `['game', '#hands', 0]`. */
export type Path = readonly (string | number)[];

export interface PileLayout {
  /** As printed on the felt: "Player one", "Column 3". */
  readonly name: string;
  /** Leads to an array of cards, or to an object that holds one. */
  readonly path: Path;
}

/** Where a program's piles are found and how they lie on the felt. */
export interface TableLayout {
  readonly piles: readonly PileLayout[];
}
