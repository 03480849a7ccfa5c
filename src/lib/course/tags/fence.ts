import java from 'shiki/langs/java.mjs';
import { listingHtml } from '#lib/course/listing.ts';
import { noSuch } from '#lib/course/mistake.ts';
import { colouredLines, type Colouring } from '#lib/editor/colouring.ts';
import { highlight } from '#lib/editor/highlight.ts';
import { type Resolver, textOf } from './resolver.ts';

const LANGUAGES = new Map<string, (text: string) => Colouring>([
  ['ts', highlight],
  ['java', (text) => highlight(text, java)],
  ['text', () => []],
]);

/** A block between two lines of backticks. */
export const fence: Resolver = {
  resolve(tag) {
    const language = tag.attributes.language || 'text';
    const colour = LANGUAGES.get(language);
    if (!colour) throw new Error(noSuch('language', language, LANGUAGES.keys()));
    return listingHtml(colouredLines(textOf(tag), colour(textOf(tag))));
  },
};
