import type { Cache } from '#lib/course/cache.ts';
import { placed } from '#lib/course/mistake.ts';
import { RESOLVERS } from '#lib/course/tags/index.ts';
import { anchorOf, type IslandOptions, type Lesson } from '#lib/course/tags/resolver.ts';
import type { Node, Tag } from '#lib/course/tags/resolver.ts';
import { markdown } from './markdown.ts';
import type { Manuscript } from './read.ts';

/** A component in a lesson. One with an `id` is an island: it comes alive in the browser. */
export interface Placement extends IslandOptions {
  readonly component: string;
  readonly props: object;
  readonly id?: string;
}

export interface BuiltLesson {
  /** Holds a `PLACEMENT` wherever a component goes. */
  readonly html: string;
  readonly placements: readonly Placement[];
}

// Private-use characters, which Markdown leaves alone.
export const PLACEMENT = /\uE002(\d+)\uE003/g;
const TAG = /<p>\uE000(\d+)\uE004<\/p>|\uE000(\d+)[\uE001\uE004]/g;

/** Resolves every tag, which runs the lesson's programs. Throws a `Mistake` at the first fault. */
export async function buildLesson(manuscript: Manuscript, cached: Cache): Promise<BuiltLesson> {
  const { file, slug, folder, tags } = manuscript;
  const placements: Placement[] = [];
  const place = (placement: Placement): string => `\uE002${placements.push(placement) - 1}\uE003`;

  async function resolve(tag: Tag): Promise<string> {
    try {
      return await RESOLVERS[tag.name].resolve(tag, lesson);
    } catch (error) {
      throw placed(error, file, tag.line);
    }
  }

  async function render(nodes: readonly Node[], { inline = false } = {}): Promise<string> {
    const resolved: string[] = [];
    let text = '';
    for (const node of nodes) {
      if (typeof node === 'string') text += node;
      else text += standIn(node, resolved.push(await resolve(node)) - 1, text);
    }
    const html = await markdown(inline ? text.replace(/\s+/g, ' ') : text);
    const fitted = inline ? html.replace(/^<p>|<\/p>$/g, '') : html;
    return fitted.replace(TAG, (_, block, other) => resolved[block ?? other]);
  }

  const lesson: Lesson = {
    slug,
    folder,
    tags,
    render,
    still: (component, props) => place({ component, props }),
    island: (tag, component, props, options) =>
      place({ ...options, component, props, id: anchorOf(tag) }),
    cached: (key, compute) => cached([folder, key], compute),
  };
  return { html: await render(manuscript.nodes), placements };
}

/** What Markdown sees in a tag's place. A block is a paragraph of its own, indented as it was. */
function standIn({ name }: Tag, index: number, before: string): string {
  if (RESOLVERS[name].inline) return `\uE000${index}\uE001`;
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return `\n\n${line.trim() ? '' : line}\uE000${index}\uE004\n\n`;
}
