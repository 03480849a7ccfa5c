import { isStudent, type Row, scoreOf, type Student } from './sheet.ts';

/** Which rows the table shows, and in what order. The files that are saved hold every row. */
export interface View {
  search: string;
  order: 'name' | 'lowest' | 'highest';
  onlyNoted: boolean;
}

/** One student's feedback, open among those that it was reached from. */
export interface Visit {
  readonly student: Student;
  readonly among: readonly Student[];
  /** The exercise to open at. By default, all that failed are open. */
  readonly exerciseId?: string;
}

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function rowsInView(rows: readonly Row[], { search, order, onlyNoted }: View): Row[] {
  const wanted = fold(search.trim());
  const shown = rows.filter(
    ({ handIn, path, notes }) =>
      (!onlyNoted || notes.length > 0) &&
      [handIn?.name, handIn?.studentId, path].some((text) => text && fold(text).includes(wanted)),
  );
  if (order === 'name') return shown;
  const sign = order === 'lowest' ? 1 : -1;
  const rank = (row: Row): number => (scoreOf(row) === null ? Infinity : sign * scoreOf(row)!);
  return shown.sort((a, b) => rank(a) - rank(b) || 0);
}

/** The class in a line, once there are scores. */
export function describeClass(rows: readonly Row[]): string {
  const scores = rows.map(scoreOf).filter((score) => score !== null);
  if (scores.length === 0) return 'Nothing is marked yet.';
  const most = rows.find(isStudent)!.marks.length;
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const full = scores.filter((score) => score === most).length;
  return `Files marked: ${scores.length} of ${rows.length}. Mean: ${mean.toFixed(1)} of ${most} exercises. Full marks: ${full}.`;
}
