import type { Mark, Plot, Trial } from '#lib/notebook/labs/report.ts';

/** What every kind of plot is handed. */
export interface PlotProps<Kind extends Plot> {
  plot: Kind;
  isEmpty: boolean;
  /** The index of the mark that is pointed at, or that has the focus. */
  current: number;
  onopen: (trial: Trial) => void;
}

export function marksOf(plot: Plot): readonly Mark[] {
  return plot.kind === 'lines' ? plot.lines.flatMap(({ marks }) => marks) : plot.marks;
}

export function highest(marks: readonly Mark[]): number {
  return Math.max(0, ...marks.map(({ value, expected }) => Math.max(value, expected?.value ?? 0)));
}

/** "123: 4 of 27. If fair: 16.67%" */
export function describeMark({ label, text, expected }: Mark, { expects }: Plot): string {
  return `${label}: ${text}${expected ? `. ${expects}: ${expected.text}` : ''}`;
}

/** Where a key leads among `count` marks laid out in rows of `row`; null for any other key. */
export function moveBy(key: string, from: number, count: number, row = 1): number | null {
  const moves: Record<string, number> = {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    ArrowUp: from - row,
    ArrowDown: from + row,
    Home: 0,
    End: count - 1,
  };
  if (!Object.hasOwn(moves, key)) return null;
  return moves[key] >= 0 && moves[key] < count ? moves[key] : from;
}
