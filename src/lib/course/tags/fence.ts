import { type BundledLanguage, bundledLanguages } from 'shiki/langs';
import { listingHtml } from '#lib/course/listing.ts';
import { colouredLines } from '#lib/editor/colouring.ts';
import { highlight } from '#lib/editor/highlight.ts';
import { type Resolver, textOf } from './resolver.ts';

/** A block between two lines of backticks. A language with no grammar is left uncoloured. */
export const fence: Resolver = {
  resolve(tag, lesson) {
    const [language, text] = [tag.attributes.language.toLowerCase(), textOf(tag)];
    return lesson.cached(['fence', language, text], async () => {
      const isKnown = Object.hasOwn(bundledLanguages, language);
      const grammar = isKnown && (await bundledLanguages[language as BundledLanguage]()).default;
      return listingHtml(colouredLines(text, grammar ? highlight(text, grammar) : []));
    });
  },
};
