/** What a run did at its terminal, besides printing whole lines. */
export interface Terminal {
  /** A row of `Growth` for each write that went on with a line of the output, one after another. */
  readonly growths: readonly number[];
  /** The output's last line has no line break yet. */
  readonly isLineOpen: boolean;
  /** One for each answer taken, and one more if the run stopped for want of the next. */
  readonly asked: readonly Asked[];
  /** What the program gave to `process.exit`, or left in `process.exitCode`. */
  readonly exitCode: number | null;
}

/** `step` is the first that shows the write, and `at` is how long the line was before it. */
export const Growth = { step: 0, line: 1, at: 2, isError: 3 } as const;
export const GROWTH_WIDTH = 4;

export interface Asked {
  /** The statement that asked. For a callback's answer, the last step before it. */
  readonly step: number;
  /** Where in the output the answer goes. */
  readonly line: number;
  readonly at: number;
  /** The only answers that mean anything, if there are few. */
  readonly choices: readonly string[];
  readonly preset: string;
  /** What giving no answer is called, if the program can go on without one. */
  readonly refusal: string | null;
}
