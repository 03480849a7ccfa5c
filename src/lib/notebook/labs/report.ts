import type { Example } from './counts.ts';

/** One trial that can be opened in the debugger. */
export interface Trial {
  readonly example: Example;
  /** The value of the series that it belongs to. */
  readonly series?: string;
}

/** A bar, a column, a cell or a point. */
export interface Mark {
  readonly label: string;
  readonly value: number;
  /** The value in words: "4 of 27 paths". */
  readonly text: string;
  /** What theory says that the value should be. */
  readonly expected?: { readonly value: number; readonly text: string };
  readonly trial?: Trial;
}

interface Named {
  /** What tells the marks apart: "Order". */
  readonly across: string;
  /** What their values are: "Paths". */
  readonly measures: string;
  /** What their expected values are: "If fair". */
  readonly expects?: string;
}

export interface Bars extends Named {
  readonly kind: 'bars';
  readonly marks: readonly Mark[];
}

/** Columns of one width, the first starting at zero. */
export interface Histogram extends Named {
  readonly kind: 'histogram';
  readonly width: number;
  readonly marks: readonly Mark[];
}

/** Values are shaded by how far they are from 1. */
export interface Matrix extends Named {
  readonly kind: 'matrix';
  readonly down: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** Row by row. */
  readonly marks: readonly Mark[];
}

export interface Line {
  readonly label: string;
  readonly marks: readonly (Mark & { readonly x: number })[];
}

export interface Lines extends Named {
  readonly kind: 'lines';
  readonly xs: readonly number[];
  readonly lines: readonly Line[];
}

export type Plot = Bars | Histogram | Matrix | Lines;

export interface Figure {
  readonly label: string;
  readonly measured?: string;
  /** An exact or published figure, and where it is from: `exact`, or a name. */
  readonly known?: { readonly text: string; readonly source: string; readonly url?: string };
  readonly trial?: Trial;
}

export interface Report {
  readonly plot: Plot;
  readonly figures: readonly Figure[];
  /** The rules under which the plot and the figures hold. */
  readonly conditions: string;
}
