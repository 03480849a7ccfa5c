import { Cards } from './cards.ts';
import { Exercise } from './exercise.ts';
import { fence } from './fence.ts';
import { heading } from './heading.ts';
import { Aside, Flaw, InJava } from './notes.ts';
import type { Resolver } from './resolver.ts';

/** Every tag, by the name that authors write. Those in small letters are Markdown's own. */
export const RESOLVERS: Readonly<Record<string, Resolver>> = {
  Aside,
  Cards,
  Exercise,
  Flaw,
  InJava,
  fence,
  heading,
};
