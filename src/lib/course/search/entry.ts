import type { Options } from 'minisearch';
import { spellingsOf, wordsIn } from './spellings.ts';

/** One thing that a search can find. */
export interface Entry {
  /** Its address, from the top of the site. */
  readonly id: `/${'lessons' | 'glossary'}/${string}`;
  readonly kind:
    'Chapter' | 'Section' | 'Glossary' | 'Exercise' | 'Project' | 'Prediction' | 'Try it';
  readonly title: string;
  /** The title of the chapter or part that holds it. */
  readonly within: string;
  readonly text: string;
  /** What other languages call it. */
  readonly foreign?: readonly { readonly tag: string; readonly word: string }[];
}

/** The build writes the index with these, and the page reads it with them. */
export const INDEX_OPTIONS: Options<Entry> = {
  fields: ['title', 'foreign', 'text'],
  storeFields: ['kind', 'title', 'within', 'text', 'foreign'],
  stringifyField: (value: string | NonNullable<Entry['foreign']>) =>
    typeof value === 'string' ? value : value.map(({ word }) => word).join(' '),
  tokenize: wordsIn,
  processTerm: spellingsOf,
};
