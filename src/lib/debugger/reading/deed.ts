/** One thing that a line did. */
export interface Deed {
  readonly kind:
    'write' | 'true' | 'false' | 'result' | 'return' | 'table' | 'print' | 'throw' | 'loop';
  /** Beside the line: `total = 7`. It may be empty. */
  readonly note: string;
  /** After "Line 3", with code in backticks: "set `total` to `7`". */
  readonly clause: string;
  /** What a write was to. A later write to the same place on a loop's line replaces it. */
  readonly place?: string;
  /** The id of the object that it names, if it names one. */
  readonly object?: number;
}
