import { textAt } from '#lib/course/find.ts';
import { NAME } from '#lib/course/folders.ts';
import { untilChanged } from '#lib/course/memory.ts';
import { Mistake } from '#lib/text/mistake.ts';
import { anchorOf, isTag, type Prose, type Tag, within } from '#lib/course/tags/resolver.ts';
import { type Document, readFrontMatter } from './front-matter.ts';
import { compileMarkdown } from './markdown.ts';

/** A chapter's text, read and checked but not yet run. */
export interface Manuscript extends Document {
  readonly file: string;
  /** Every tag, in order. Headings, fences and maths are tags too. */
  readonly tags: readonly Tag[];
  /** The ids that a link can point to. */
  readonly anchors: readonly string[];
}

export const tagsIn = (tree: Prose): Tag[] => within(tree).filter((node) => isTag(node));

/** The `index.svx` in a folder. */
export const readManuscript = untilChanged(async (folder): Promise<Manuscript> => {
  const file = `${folder}/index.svx`;
  const wanted = { required: ['title', 'summary'], optional: ['label'], isOpen: true as const };
  const document = readFrontMatter(file, textAt(file), wanted);
  let tags: Tag[] = [];
  await compileMarkdown(file, document.text, (tree) => {
    tags = tagsIn(tree);
    tree.children = [];
  });
  const own = [...document.text.matchAll(/<[a-z][^<>]*\sid="([^"{]+)"/g)].map(([, id]) => id);
  return { file, ...document, tags, anchors: [...anchorsOf(file, tags), ...own] };
});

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
