import { existsSync } from 'node:fs';
import { textAt } from './find.ts';
import { chapterFolders } from './folders.ts';
import { type Manuscript, readManuscript } from './lesson/read.ts';
import { Mistake, noSuch, placed } from './mistake.ts';
import { exportsOf } from './plain-data.ts';
import { type Definition, LANGUAGES, type Term } from './terms.ts';

const REQUIRED = ['term', 'meaning', 'heading'] as const;
const FIELDS: readonly string[] = [...REQUIRED, ...LANGUAGES.map(({ code }) => code)];

interface Written {
  readonly term: Term;
  readonly file: string;
  readonly line: number;
}

/** Every chapter's terms, in the order of the alphabet. Throws a `Mistake` at the first fault. */
export function readGlossary(root: string): Definition[] {
  const seen = new Map<string, Written>();
  const definitions = chapterFolders(root)
    .map(readManuscript)
    .flatMap((chapter) =>
      termsIn(`${chapter.folder}/terms.ts`).map((written): Definition => {
        const { term, file, line } = written;
        const remedy = faultOf(term, chapter);
        if (remedy) throw new Mistake(file, line, remedy);
        const anchor = anchorFor(term);
        const first = seen.get(anchor);
        if (first) {
          const where = `${first.file}:${first.line}`;
          throw new Mistake(file, line, `"${term.term}" is already in ${where}. Remove one.`);
        }
        seen.set(anchor, written);
        return { ...term, anchor, chapter: { slug: chapter.slug, title: chapter.fields.title } };
      }),
    );
  return definitions.sort((a, b) => a.anchor.localeCompare(b.anchor, 'en'));
}

function anchorFor({ term }: Term): string {
  return (term.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [term]).join('-');
}

function termsIn(file: string): Written[] {
  if (!existsSync(file)) return [];
  const text = textAt(file);
  try {
    const { terms } = exportsOf(file, text);
    if (!Array.isArray(terms)) throw new Error('Export a list: `export const terms = […]`.');
    const starts = [...text.matchAll(/(?<=^\s*|[{,]\s*)['"]?term['"]?\s*:/gm)];
    const lineOf = (at = 0): number => text.slice(0, at).split('\n').length;
    return terms.map((term, n) => ({ term: Object(term), file, line: lineOf(starts[n]?.index) }));
  } catch (error) {
    throw placed(error, file, 1);
  }
}

function faultOf(term: Term, { anchors }: Manuscript): string | null {
  const unknown = Object.keys(term).find((name) => !FIELDS.includes(name));
  if (unknown) return noSuch('field', unknown, FIELDS);
  const fields: Record<string, unknown> = { ...term };
  const isBlank = (name: string): boolean =>
    typeof fields[name] !== 'string' || fields[name].trim() === '';
  const blank = [...REQUIRED, ...Object.keys(term)].find(isBlank);
  if (blank) return `Give this entry some text for "${blank}".`;
  return anchors.includes(term.heading) ? null : noSuch('heading', term.heading, anchors);
}
