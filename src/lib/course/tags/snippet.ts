import { findFile } from '#lib/course/find.ts';
import { snippetHtml } from '#lib/course/snippets.ts';
import { listOf, type Resolver } from './resolver.ts';

export const Snippet: Resolver = {
  required: ['of'],
  optional: ['name'],
  resolve: ({ attributes: { of, name } }, lesson) =>
    lesson.cached(['snippet', of, name], () => snippetHtml(findFile(of, lesson), listOf(name))),
};
