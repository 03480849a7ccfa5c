import type { Run } from '#lib/debugger/state/run.ts';
import { colouredLines, type Token } from '#lib/editor/colouring.ts';
import { tabName } from '#lib/editor/tab-names.ts';
import type { ProgramFile } from '#lib/trace/program.ts';

export interface Listing {
  readonly lines: readonly (readonly Token[])[];
  /** The lines on which a step can start. */
  readonly stops: ReadonlySet<number>;
}

const listings = new WeakMap<ProgramFile, Listing>();

export function listingOf({ recording: { program }, colourings }: Run, index: number): Listing {
  const file = program.files[index];
  if (!listings.has(file)) {
    const sites = program.sites.filter((site) => site.file === index && site.kind !== 'end');
    listings.set(file, {
      lines: colouredLines(file.text, colourings[index] ?? []),
      stops: new Set(sites.map(({ line }) => line)),
    });
  }
  return listings.get(file)!;
}

/** A line's tokens, cut where a span of the text begins and ends. */
export function splitAt(
  tokens: readonly Token[],
  from: number,
  to: number,
): (Token & { inside: boolean })[] {
  return tokens.flatMap(({ text, colour, start }) => {
    const cuts = [0, from - start, to - start, text.length].map((cut) =>
      Math.min(Math.max(cut, 0), text.length),
    );
    return [0, 1, 2]
      .filter((part) => cuts[part] < cuts[part + 1])
      .map((part) => ({
        text: text.slice(cuts[part], cuts[part + 1]),
        colour,
        start: start + cuts[part],
        inside: part === 1,
      }));
  });
}

/** A line's tokens without its first columns of indentation. */
export function unindented(tokens: readonly Token[], columns: number): readonly Token[] {
  if (columns === 0 || tokens.length === 0) return tokens;
  const [first, ...rest] = tokens;
  const cut = Math.min(columns, indentOf(tokens));
  return [{ ...first, text: first.text.slice(cut), start: first.start + cut }, ...rest];
}

export function indentOf(tokens: readonly Token[]): number {
  const text = tokens[0]?.text ?? '';
  return text.length - text.trimStart().length;
}

/** The numbers of a file's lines that are within `reach` of any of `centres`, in order. */
export function linesNear(centres: readonly number[], reach: number, count: number): number[] {
  const lines: number[] = [];
  for (const centre of centres.toSorted((a, b) => a - b)) {
    const first = Math.max(centre - reach, (lines.at(-1) ?? 0) + 1);
    for (let line = first; line <= Math.min(centre + reach, count); line++) lines.push(line);
  }
  return lines;
}

/** A file's name, with its folder only where another file has the same name. */
export function fileLabel(files: readonly ProgramFile[], path: string): string {
  const paths = files.map((file) => file.path);
  return tabName(path, paths);
}
