import { readFileSync } from 'node:fs';
import { chapterFolders, type Folder, partFolders } from './folders.ts';
import { readFrontMatter } from './lesson/front-matter.ts';
import { markdown } from './lesson/markdown.ts';
import { readManuscript } from './lesson/read.ts';
import { placed } from './mistake.ts';
import type { Chapter, Part, Work } from './outline.ts';
import { RESOLVERS } from './tags/index.ts';
import { anchorOf } from './tags/resolver.ts';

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
    return { slug, title, credit, opening: await markdown(body), chapters: own.map(readChapter) };
  });
  return (await Promise.all(parts)).filter((part) => part.chapters.length > 0);
}

function readChapter(place: Folder): Chapter {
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
  return { slug, number: place.number, title: fields.title, summary: fields.summary, work };
}
