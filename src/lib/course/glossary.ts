import { existsSync } from 'node:fs';
import { configOf } from './config.ts';
import { textAt } from './find.ts';
import { chapterFolders } from './folders.ts';
import { type Manuscript, readManuscript } from './lesson/read.ts';
import { Mistake, noSuch, placed } from '#lib/text/mistake.ts';
import { runModule } from './run-module.ts';
import type { Definition, Term } from './terms.ts';

const REQUIRED = ['term', 'meaning', 'heading'];
/** A borrowed chapter may have words in languages that the course does not list. */
const LANGUAGE = /^[a-z]{2,3}$/;

interface Written {
  readonly term: Term;
  readonly file: string;
  readonly line: number;
}

/** Every chapter's terms, in the order of the alphabet. Throws a `Mistake` at the first fault. */
export async function readGlossary(root: string): Promise<Definition[]> {
  const languages = configOf(root).glossary?.languages ?? [];
  const seen = new Map<string, Written>();
  const definitions: Definition[] = [];
  for (const { slug, folder } of chapterFolders(root)) {
    const manuscript = await readManuscript(folder);
    for (const written of termsIn(`${folder}/terms.ts`)) {
      const { term, file, line } = written;
      const remedy = faultOf(term, manuscript);
      if (remedy) throw new Mistake(file, line, remedy);
      const anchor = anchorFor(term);
      const first = seen.get(anchor);
      if (first) {
        const where = `${first.file}:${first.line}`;
        throw new Mistake(file, line, `"${term.term}" is already in ${where}. Remove one.`);
      }
      seen.set(anchor, written);
      const foreign = languages.flatMap(({ code, tag }) =>
        term[code] ? { tag, word: term[code] } : [],
      );
      const chapter = { slug, title: manuscript.fields.title };
      definitions.push({
        term: term.term,
        meaning: term.meaning,
        heading: term.heading,
        anchor,
        chapter,
        foreign,
      });
    }
  }
  return definitions.sort((a, b) =>
    a.anchor.localeCompare(b.anchor, configOf(root).language ?? 'en'),
  );
}

function anchorFor({ term }: Term): string {
  return (term.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [term]).join('-');
}

function termsIn(file: string): Written[] {
  if (!existsSync(file)) return [];
  const text = textAt(file);
  try {
    const { terms } = runModule(file);
    if (!Array.isArray(terms)) throw new Error('Export a list: `export const terms = […]`.');
    const starts = [...text.matchAll(/(?<=^\s*|[{,]\s*)['"]?term['"]?\s*:/gm)];
    const lineOf = (at = 0): number => text.slice(0, at).split('\n').length;
    return terms.map((term, n) => ({ term: Object(term), file, line: lineOf(starts[n]?.index) }));
  } catch (error) {
    throw placed(error, file, 1);
  }
}

function faultOf(term: Term, { anchors }: Manuscript): string | null {
  const unknown = Object.keys(term).find(
    (name) => !REQUIRED.includes(name) && !LANGUAGE.test(name),
  );
  if (unknown) return noSuch('field', unknown, REQUIRED);
  const fields: Record<string, unknown> = { ...term };
  const isBlank = (name: string): boolean =>
    typeof fields[name] !== 'string' || fields[name].trim() === '';
  const blank = [...REQUIRED, ...Object.keys(term)].find(isBlank);
  if (blank) return `Give this entry some text for "${blank}".`;
  return anchors.includes(term.heading) ? null : noSuch('heading', term.heading, anchors);
}
