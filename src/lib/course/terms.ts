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

/** A term, with the chapter that defines it. */
export interface Definition extends Term {
  /** Its id on the glossary's page. */
  readonly anchor: string;
  readonly chapter: { readonly slug: string; readonly title: string };
}

/** The languages of the sources. Each has a field in `Term`, named by its `code`. */
export const LANGUAGES = [
  { code: 'da', tag: 'da', name: 'Danish' },
  { code: 'no', tag: 'nb', name: 'Norwegian' },
  { code: 'zh', tag: 'zh-Hans', name: 'Chinese' },
] as const;
