import { chapters } from 'virtual:course/outline';
import type { Work } from '#lib/course/outline.ts';
import { readNotes } from '#lib/notebook/projects/saved.ts';
import type { Json, WorkKind } from '#lib/progress/entry.ts';
import { isObject, MEGABYTE } from '#lib/progress/envelope.ts';

const LONGEST_SHOWN = 20_000;

export const KIND_LABELS: Record<WorkKind, string> = {
  edit: 'Edited program',
  cell: 'Cell',
  prediction: 'Prediction',
  exercise: 'Exercise',
  project: 'Project',
  reading: 'Bookmark',
  setting: 'Setting',
};

export function pieceOf(kind: WorkKind, id: string): Work | undefined {
  return chapters.flatMap(({ work }) => work).find((each) => each.kind === kind && each.id === id);
}

/** Work that the course no longer has goes by its id. */
export function titleOf(kind: WorkKind, id: string): string {
  return pieceOf(kind, id)?.title ?? id.replace(/#games$/, ', earlier games');
}

export function sizeOf({ length }: string): string {
  return length < MEGABYTE
    ? `${Math.ceil(length / 1024)} kB`
    : `${(length / MEGABYTE).toFixed(1)} MB`;
}

/** Drawing every line of a huge program would freeze the page. */
export function excerptOf(value: Json): string {
  const text = textOf(value);
  if (text.length <= LONGEST_SHOWN) return text;
  return `${text.slice(0, LONGEST_SHOWN)}\n… The rest is kept too, but is too long to show.`;
}

/** A saved value as a person would want to read or copy it: its code, where it has any. */
export function textOf(value: Json): string {
  if (typeof value === 'string') return value;
  if (isObject(value) && typeof value.code === 'string') return value.code;
  if (!isObject(value) || !isObject(value.files)) return JSON.stringify(value, null, 2);
  const files = Object.entries(value.files);
  const code = files.map(([path, text]) => `// ${path}\n${textOf(text ?? '')}`);
  const writing = readNotes(value).writing.map(
    ({ question, answer }) => `// ${question}\n${answer}\n`,
  );
  return [...code, ...writing].join('\n');
}
