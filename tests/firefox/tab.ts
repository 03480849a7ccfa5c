export const SIZE = { width: 1360, height: 900 };

/** What the flows need of a browser. Each function that is passed runs in the page. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  evaluate(script: (...values: never[]) => unknown, ...values: unknown[]): Promise<unknown>;
  /** Clicks the element that `find` gives, with the mouse. */
  click(find: (...values: never[]) => unknown, ...values: unknown[]): Promise<unknown>;
  /** Presses these keys together. */
  press(...keys: string[]): Promise<unknown>;
  /** Gives the errors that nothing caught. */
  close(): Promise<string[]>;
}
