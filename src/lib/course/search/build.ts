import MiniSearch from 'minisearch';
import { readContents } from '#lib/course/contents.ts';
import { exerciseFolders } from '#lib/course/exercises/folder.ts';
import { chapterFolders } from '#lib/course/folders.ts';
import { readGlossary } from '#lib/course/glossary.ts';
import { plainText } from '#lib/course/html.ts';
import type { Chapter, Part } from '#lib/course/outline.ts';
import type { ChapterPlace } from '#lib/course/tags/resolver.ts';
import type { Definition } from '#lib/course/terms.ts';
import { type Entry, INDEX_OPTIONS } from './entry.ts';

const HEADING = /<h[23] id="([^"]+)">(.*?)<\/h[23]>/;
const STAND_IN = /<figure class="book-listing book-stand-in">.*?<\/figure>/gs;
/** Whatever in a component is not its prose. */
const CODE = /<(script|style|FaceupIsland)\b.*?<\/\1>|<!--.*?-->|\{(?:[^{}]|\{[^{}]*\})*\}/gs;
const KINDS = {
  exercise: 'Exercise',
  project: 'Project',
  prediction: 'Prediction',
  cell: 'Try it',
} as const;

const unticked = (text: string): string => text.replaceAll('`', '').replace(/\s+/g, ' ');

/** The search index as JSON. The answers to predictions and exercises are not in it. */
export async function buildIndex(
  root: string,
  built: (place: ChapterPlace) => Promise<string>,
): Promise<string> {
  const index = new MiniSearch(INDEX_OPTIONS);
  const places = chapterFolders(root);
  for (const part of await readContents(root)) {
    for (const chapter of part.chapters) {
      const place = places.find(({ slug }) => slug === chapter.slug)!;
      index.addAll(sectionsOf(part, chapter, await built(place)));
      index.addAll(workOf(chapter, place));
    }
  }
  index.addAll((await readGlossary(root)).map(entryFor));
  return JSON.stringify(index);
}

function sectionsOf(part: Part, chapter: Chapter, component: string): Entry[] {
  const page = `/lessons/${chapter.slug}/` as const;
  const [opening, ...rest] = component.replace(CODE, ' ').replace(STAND_IN, '').split(HEADING);
  const task = part.chapters[0] === chapter ? part.opening : '';
  const text = `${chapter.summary} ${plainText(opening + task)}`;
  const entries: Entry[] = [
    { id: page, kind: 'Chapter', title: chapter.title, within: part.title, text },
  ];
  for (let at = 0; at < rest.length; at += 3) {
    const [anchor, title, text] = rest.slice(at, at + 3).map(plainText);
    entries.push({ id: `${page}#${anchor}`, kind: 'Section', title, within: chapter.title, text });
  }
  return entries;
}

function workOf({ slug, title: within, work }: Chapter, { folder }: ChapterPlace): Entry[] {
  const exercises = exerciseFolders(folder);
  return work.map(({ kind, id, title, anchor }) => {
    const exercise = kind === 'exercise' ? exercises.find((one) => one.id === id) : undefined;
    const text = unticked(exercise?.spec.task ?? '');
    return { id: `/lessons/${slug}/#${anchor}`, kind: KINDS[kind], title, within, text };
  });
}

function entryFor(definition: Definition): Entry {
  return {
    id: `/glossary/#${definition.anchor}`,
    kind: 'Glossary',
    title: unticked(definition.term),
    within: definition.chapter.title,
    text: unticked(definition.meaning),
    foreign: definition.foreign,
  };
}
