import { parseCards, words } from '#lib/cards/parse.ts';
import { type Resolver, textOf } from '#lib/course/tags/resolver.ts';

/** Each is read alone, since prose may well name one card twice. */
export const Cards: Resolver = {
  inline: true,
  holds: 'text',
  resolve: (tag, lesson) =>
    words(textOf(tag))
      .map((word) =>
        word === '/' ? word : lesson.still('#lib/table/CardChip.svelte', parseCards(word)[0]),
      )
      .join(' '),
};
