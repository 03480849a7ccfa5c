import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { configFile, configOf } from './config.ts';
import { textAt } from './find.ts';
import { type ChapterFolder, chapterFolders, type Folder, partFolders } from './folders.ts';
import { plainText } from './html.ts';
import { LessonBuild } from './lesson/build.ts';
import { type Document, readFrontMatter } from './lesson/front-matter.ts';
import { readManuscript } from './lesson/read.ts';
import { Mistake, placed } from '#lib/text/mistake.ts';
import type { Chapter, Heading, Part, Work } from './outline.ts';
import { resolvers } from './tags/index.ts';
import { anchorOf, isTag, type Tag, within } from './tags/resolver.ts';

function readPartFile(folder: string): Document {
  const file = `${folder}/part.md`;
  return readFrontMatter(file, textAt(file), { required: ['title'], optional: ['credit'] });
}

/** The course's outline, from its folders. No program is run. */
export async function readContents(root: string): Promise<Part[]> {
  const parts = partFolders(root).map(async (place) => {
    const { title, credit = '' } = readPartFile(place.folder).fields;
    const own = chapterFolders(root).filter(({ part }) => part === place.folder);
    const chapters = await Promise.all(own.map(readChapter));
    return { slug: place.slug, title, credit, opening: await readOpening(place, root), chapters };
  });
  return (await Promise.all(parts)).filter((part) => part.chapters.length > 0);
}

async function readOpening(place: Folder, root: string): Promise<string> {
  const { text } = readPartFile(place.folder);
  const body = text.replace(/^---\n[^]*?\n---/, (front) => front.replace(/[^\n]/g, '').slice(1));
  const file = `${place.folder}/part.md`;
  const html = await new LessonBuild(place, root, async (_, compute) => compute(), file).render([
    body,
  ]);
  if (!html.includes('<Faceup')) return html;
  throw new Mistake(
    file,
    1,
    'A part opens with plain Markdown. Move its figures and maths to a chapter.',
  );
}

async function readChapter(place: ChapterFolder): Promise<Chapter> {
  const { slug, number, folder } = place;
  const { file, fields, tags } = await readManuscript(folder);
  const work = tags.flatMap((tag): Work[] => {
    try {
      const piece = resolvers()[tag.name].work?.(tag, place);
      return piece
        ? [{ ...piece, id: `${slug}/${tag.attributes.name}`, anchor: anchorOf(tag) }]
        : [];
    } catch (error) {
      throw placed(error, file, tag.line);
    }
  });
  const headings = tags.filter(({ attributes }) => attributes.level === '2').map(readHeading);
  const { credit = '' } = readPartFile(dirname(folder)).fields;
  const lender = dirname(dirname(folder));
  const language = existsSync(configFile(lender)) ? (configOf(lender).language ?? 'en') : undefined;
  return {
    slug,
    number,
    label: fields.label,
    title: fields.title,
    summary: fields.summary,
    credit,
    language,
    headings,
    work,
  };
}

function readHeading(tag: Tag): Heading {
  const words = within(tag).map((node) => (isTag(node) ? node.text : node.value) ?? '');
  return { anchor: tag.attributes.id, title: plainText(words.join('')) };
}
