/** What is printed after a line. `look` is its classes, for `notes.css`. */
export interface LineNote {
  readonly line: number;
  readonly text: string;
  readonly look: string;
}

/** The line at which a run stands. */
export interface RunningLine {
  readonly line: number;
  readonly mood: string;
  /** The statement, as offsets. */
  readonly from: number;
  readonly to: number;
}

/** A run, as the file in the editor shows it. */
export interface RunMarks {
  readonly running: readonly RunningLine[];
  readonly notes: readonly LineNote[];
  readonly breakpoints: readonly { readonly line: number; readonly isConditional: boolean }[];
  /** The line to bring into view. It is scrolled to whenever this is a new object. */
  readonly target: { readonly line: number } | null;
  onbreak(line: number): void;
}
