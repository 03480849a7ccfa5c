import { isStudent, type Row, scoreOf } from './sheet.ts';
import { fold } from './uploader.ts';

/** Which rows the table shows, and in what order. The files that are saved hold every row. */
export interface View {
  search: string;
  order: 'name' | 'lowest' | 'highest';
  onlyNoted: boolean;
}

/** One student's feedback, open among those that it was reached from. Each goes by a line's key. */
export interface Visit {
  readonly key: string;
  readonly among: readonly string[];
  /** The exercise to open at. By default, all that failed are open. */
  readonly exerciseId?: string;
}

const resultOf = (row: Row): number | null => (row.grade ? row.grade.given : scoreOf(row));

export function rowsInView<Each extends Row>(
  rows: readonly Each[],
  { search, order, onlyNoted }: View,
): Each[] {
  const wanted = fold(search.trim());
  const shown = rows.filter(
    ({ name, handIn, path, notes }) =>
      (!onlyNoted || notes.length > 0) &&
      [name, handIn?.name, handIn?.studentId, path].some(
        (text) => text && fold(text).includes(wanted),
      ),
  );
  if (order === 'name') return shown;
  const sign = order === 'lowest' ? 1 : -1;
  const rank = (row: Row): number => (resultOf(row) === null ? Infinity : sign * resultOf(row)!);
  return shown.sort((a, b) => rank(a) - rank(b) || 0);
}

/** The class in a line, once there are scores. */
export function describeClass(rows: readonly Row[]): string {
  const scores = rows.map(resultOf).filter((score) => score !== null);
  if (scores.length === 0) return 'Nothing is marked yet.';
  const { grade } = rows[0];
  const most = grade?.of ?? rows.find(isStudent)!.marks.length;
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const full = scores.filter((score) => score === most).length;
  const [whom, unit] = grade ? ['Marked', 'points'] : ['Files marked', 'exercises'];
  return `${whom}: ${scores.length} of ${rows.length}. Mean: ${mean.toFixed(1)} of ${most} ${unit}. Full marks: ${full}.`;
}
