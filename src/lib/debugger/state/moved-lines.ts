import { diffArrays } from 'diff';
import type { Program } from '#lib/trace/program.ts';
import type { Breakpoint, LineBreakpoint } from './hits.ts';

/** Past this many changed lines it is another file, and comparing would hold the page up. */
const MOST_EDITS = 1000;

const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim());

/** Where a line is after an edit, or null if it has gone. A rewritten line keeps its place. */
export function movedLine(before: string, after: string, line: number): number | null {
  const changes = diffArrays(linesOf(before), linesOf(after), { maxEditLength: MOST_EDITS }) ?? [];
  let [from, to] = [1, 1];
  for (const [index, { count, added, removed }] of changes.entries()) {
    const offset = line - from;
    if (!added && offset < count) {
      const next = changes[index + 1];
      return !removed || (next?.added && offset < next.count) ? to + offset : null;
    }
    if (!added) from += count;
    if (!removed) to += count;
  }
  return null;
}

/** The breakpoints of one program, on the same code in its next version. */
export function movedBreakpoints(
  list: readonly Breakpoint[],
  before: Program,
  after: Program,
): Breakpoint[] {
  const move = (one: LineBreakpoint): LineBreakpoint[] => {
    const [was, is] = [before, after].map(
      ({ files }) => files.find(({ path }) => path === one.file)?.text,
    );
    const line = was === undefined || is === undefined ? null : movedLine(was, is, one.line);
    return line === null ? [] : [{ ...one, line }];
  };
  return list.flatMap<Breakpoint>((one) => (one.kind === 'line' ? move(one) : one));
}
