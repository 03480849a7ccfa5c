import { compile } from 'mdsvex';
import remarkMath from 'remark-math';
import type { Prose } from '#lib/course/tags/resolver.ts';
import { tagSyntax } from './tag-syntax.ts';

/** Compiles mdsvex that may hold our tags. `transform` must put something else in their place. */
export async function compileMarkdown(
  file: string,
  text: string,
  transform: (tree: Prose) => void | Promise<void>,
): Promise<string> {
  const remarkPlugins = [remarkMath, [tagSyntax, file], () => transform] as never;
  const compiled = await compile(text, { smartypants: false, highlight: false, remarkPlugins });
  return compiled!.code.trim();
}
