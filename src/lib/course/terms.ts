/** An entry of the glossary. A chapter lists those that it defines in its `terms.ts`. */
export interface Term {
  readonly term: string;
  /** A sentence or two. Backticks mark code. */
  readonly meaning: string;
  /** The anchor of the heading under which the chapter explains it. */
  readonly heading: string;
  /** The word in another language, by a `code` of the course's glossary. */
  readonly [code: string]: string;
}

export interface Language {
  /** Its field in a `Term`: two or three small letters. */
  readonly code: string;
  /** As in `lang="…"`. */
  readonly tag: string;
  readonly name: string;
}

/** A term, with the chapter that defines it. */
export interface Definition extends Pick<Term, 'term' | 'meaning' | 'heading'> {
  /** Its id on the glossary's page. */
  readonly anchor: string;
  readonly chapter: { readonly slug: string; readonly title: string };
  /** What the course's other languages call it. */
  readonly foreign: readonly { readonly tag: string; readonly word: string }[];
}
