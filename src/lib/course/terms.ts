/** An entry of the glossary. A chapter lists those that it defines in its `terms.ts`. */
export interface Term {
  readonly term: string;
  /** A sentence or two. Backticks mark code. */
  readonly meaning: string;
  /** The anchor of the heading under which the chapter explains it. */
  readonly heading: string;
  /** The word in the Danish source. */
  readonly da?: string;
  /** The word in the Norwegian source. */
  readonly no?: string;
  /** The word in the Chinese source. */
  readonly zh?: string;
}
