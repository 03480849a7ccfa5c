import MiniSearch, { type SearchOptions } from 'minisearch';
import { type Entry, INDEX_OPTIONS } from '#lib/course/search/entry.ts';
import { fold, spellingsOf, WORD } from '#lib/course/search/spellings.ts';

/** Text in pieces. Every second one is a word that was asked for. */
export type Marked = readonly string[];

export interface Found extends Pick<Entry, 'id' | 'kind' | 'within' | 'foreign'> {
  readonly title: Marked;
  readonly excerpt: Marked;
}

const LEAD = 40;
const EXCERPT = 170;
const EXACT: SearchOptions = {
  processTerm: fold,
  combineWith: 'AND',
  prefix: true,
  boost: { title: 4, foreign: 4 },
};
const FORGIVING: SearchOptions = { ...EXACT, fuzzy: (word) => word.length > 3 && 0.25 };

/** Opens the index that the build wrote. The function that it gives lists the best first. */
export function finder(json: string): (query: string, most: number) => Found[] {
  const index = MiniSearch.loadJSON(json, INDEX_OPTIONS);
  return (query, most) => {
    const exact = index.search(query, EXACT);
    const results = exact.length > 0 ? exact : index.search(query, FORGIVING);
    return results.slice(0, most).map(({ id, kind, within, foreign, title, text, terms }) => {
      const isAsked = (word: string): boolean =>
        spellingsOf(word).some((spelling) => terms.includes(spelling));
      const excerpt = mark(excerptOf(text, isAsked), isAsked);
      return { id, kind, within, foreign, title: mark(title, isAsked), excerpt };
    });
  };
}

function excerptOf(text: string, isAsked: (word: string) => boolean): string {
  let first = 0;
  for (const word of text.matchAll(WORD)) {
    if (!isAsked(word[0])) continue;
    first = word.index;
    break;
  }
  const start = first < 2 * LEAD ? 0 : text.lastIndexOf(' ', first - LEAD) + 1;
  const end = text.indexOf(' ', start + EXCERPT);
  return (start > 0 ? '… ' : '') + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}

function mark(text: string, isAsked: (word: string) => boolean): Marked {
  const pieces: string[] = [];
  let at = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!isAsked(word)) continue;
    pieces.push(text.slice(at, index), word);
    at = index + word.length;
  }
  return [...pieces, text.slice(at)];
}
