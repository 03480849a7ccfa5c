import { readFileSync } from 'node:fs';
import { chapterFolders, type Folder, partFolders } from './folders.ts';
import { plainText } from './html.ts';
import { readFrontMatter } from './lesson/front-matter.ts';
import { markdown } from './lesson/markdown.ts';
import { readManuscript } from './lesson/read.ts';
import { placed } from './mistake.ts';
import type { Chapter, Heading, Part, Work } from './outline.ts';
import { RESOLVERS } from './tags/index.ts';
import { anchorOf, type Node, type Tag } from './tags/resolver.ts';

/** The course's outline, from its folders. No program is run. */
export async function readContents(root: string): Promise<Part[]> {
  const chapters = chapterFolders(root);
  const parts = partFolders(root).map(async ({ folder, slug }) => {
    const file = `${folder}/part.md`;
    const { fields, body } = readFrontMatter(
      file,
      readFileSync(file, 'utf8'),
      ['title'],
      ['credit'],
    );
    const own = chapters.filter((chapter) => chapter.folder.startsWith(`${folder}/`));
    const { title, credit = '' } = fields;
    const opening = await markdown(body);
    return { slug, title, credit, opening, chapters: await Promise.all(own.map(readChapter)) };
  });
  return (await Promise.all(parts)).filter((part) => part.chapters.length > 0);
}

async function readChapter(place: Folder): Promise<Chapter> {
  const { file, slug, fields, tags } = readManuscript(place);
  const work = tags.flatMap((tag): Work[] => {
    try {
      const piece = RESOLVERS[tag.name].work?.(tag, place);
      return piece
        ? [{ ...piece, id: `${slug}/${tag.attributes.name}`, anchor: anchorOf(tag) }]
        : [];
    } catch (error) {
      throw placed(error, file, tag.line);
    }
  });
  const sections = tags.filter(({ attributes }) => attributes.level === '2');
  const headings = await Promise.all(sections.map(readHeading));
  const { title, summary } = fields;
  return { slug, number: place.number, title, summary, headings, work };
}

async function readHeading(tag: Tag): Promise<Heading> {
  const words = (node: Node): string =>
    typeof node === 'string' ? node : node.children.map(words).join('');
  return { anchor: tag.attributes.id, title: plainText(await markdown(`## ${words(tag)}`)) };
}
