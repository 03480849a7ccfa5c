import { remembered } from '#lib/trace/query/remembered.ts';
import type { Program, ProgramFile, Scope, Site } from '#lib/trace/program.ts';
import { countUpTo } from '#lib/trace/query/search.ts';
import { frameScope } from '#lib/trace/query/stack.ts';
import { grouped } from './grouped.ts';

/** Of a statement whose head is longer, such as one with a whole function in it, the middle is left out. */
const LONGEST_HEAD = 8;

const startsOf = remembered(({ text }: ProgramFile) => [
  0,
  ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1),
]);

export function lineOf({ files }: Program, file: number, offset: number): number {
  return countUpTo(startsOf(files[file]), offset);
}

export function textOfLine({ files }: Program, file: number, line: number): string {
  const starts = startsOf(files[file]);
  return files[file].text.slice(starts[line - 1], starts[line]);
}

const sitesByFrame = remembered((program: Program) =>
  grouped(
    program.sites.filter(({ kind }) => kind !== 'end'),
    ({ scope }) => frameScope(program, scope),
  ),
);

const known = remembered((program: Program) =>
  remembered((scope: Scope) => {
    const lines = new Map<number, Site[]>();
    const sites = (sitesByFrame(program).get(scope) ?? []).toSorted((a, b) => a.start - b.start);
    for (const site of sites) {
      const headEnd = lineOf(program, site.file, site.end);
      const last = site.kind === 'test' ? headEnd : lineOf(program, site.file, site.through);
      const isLong = headEnd - site.line >= LONGEST_HEAD;
      let first = site.line;
      while (first > scope.line && /^\s*\/\//.test(textOfLine(program, site.file, first - 1)))
        first--;
      for (let line = first; line <= last; line++) {
        if (
          (isLong && line > site.line + 1 && line < headEnd) ||
          !textOfLine(program, site.file, line).trim()
        )
          continue;
        const others = lines.get(line)?.filter((other) => other.line === line) ?? [];
        lines.set(line, [...others, site]);
      }
    }
    return new Map([...lines].sort(([a], [b]) => a - b));
  }),
);

/** The lines of a function's or a module's own statements and their comments, in order, each with the innermost. */
export function ownLines(program: Program, scope: Scope): ReadonlyMap<number, readonly Site[]> {
  return known(program)(scope);
}
