import { readFileSync } from 'node:fs';
import { NAME } from '#lib/course/folders.ts';
import { Mistake } from '#lib/course/mistake.ts';
import { RESOLVERS } from '#lib/course/tags/index.ts';
import { anchorOf, type ChapterPlace, type Tag } from '#lib/course/tags/resolver.ts';
import { type Document, readFrontMatter } from './front-matter.ts';
import { parse, type Parsed } from './parse.ts';

/** A chapter's text, read and checked but not yet run. */
export interface Manuscript extends ChapterPlace, Document, Parsed {
  readonly file: string;
  /** The ids that a link can point to. */
  readonly anchors: readonly string[];
}

export function readManuscript({ slug, folder }: ChapterPlace): Manuscript {
  const file = `${folder}/index.svx`;
  const document = readFrontMatter(file, readFileSync(file, 'utf8'), ['title', 'summary']);
  const parsed = parse(file, document.body, RESOLVERS);
  return { slug, folder, file, ...document, ...parsed, anchors: anchorsOf(file, parsed.tags) };
}

function anchorsOf(file: string, tags: readonly Tag[]): string[] {
  const lines = new Map<string, number>();
  for (const tag of tags) {
    const { name, id } = tag.attributes;
    // The name of a snippet or a value is a declaration's, not its own.
    const isNamed = name !== undefined && !('of' in tag.attributes);
    if (!isNamed && tag.name !== 'heading') continue;
    if (isNamed && !NAME.test(name)) {
      throw new Mistake(file, tag.line, `Write the name "${name}" in small letters and hyphens.`);
    }
    const anchor = isNamed ? anchorOf(tag) : id;
    if (lines.has(anchor)) {
      const remedy = `"${name ?? id}" is already used on line ${lines.get(anchor)}. Change one.`;
      throw new Mistake(file, tag.line, remedy);
    }
    lines.set(anchor, tag.line);
  }
  return [...lines.keys()];
}
