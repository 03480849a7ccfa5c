import { type Assignment, fullPoints, sumOf } from '#lib/course/assignments/assignment.ts';
import { type Mark, testsPassed } from './mark.ts';
import { isProject, type Marked } from './marked.ts';
import { type Findings, type Job, jobKey } from './marker.ts';
import type { Note } from './notes.ts';
import type { Line } from './roll.ts';
import { isForAnother } from './upload-notes.ts';

/** What the lecturer has put in place of the tests' word on one student. */
export interface Change {
  /** By exercise. */
  readonly points?: Readonly<Record<string, number | undefined>>;
  readonly total?: number;
  readonly comment?: string;
  /** The attempt that counted when it was made. */
  readonly attempt?: string;
}

/** Null stands for no mark, which is not 0. */
export interface Points {
  /** Before the lecturer's change. */
  readonly earned: number | null;
  readonly given: number | null;
  readonly of: number;
}

export interface Grade extends Points {
  /** By exercise. `free` is how many tests its starter passes. */
  readonly parts: Readonly<Record<string, Points & { readonly free: number }>>;
  readonly comment: string;
}

export type Graded = Line & { readonly grade: Grade };

export const describePoints = ({ given, of }: Points): string =>
  given === null ? 'No mark' : `${given} of ${of}`;

/** What must be tested besides the answers, to learn which tests pass with no work done. */
export function starterJobs(exercises: readonly Marked[], { partialCredit }: Assignment): Job[] {
  return exercises.flatMap((exercise) =>
    isProject(exercise) || !partialCredit ? [] : { exercise, code: exercise.starter.text },
  );
}

function freeTests(exercise: Marked, assignment: Assignment, findings: Findings): number | null {
  const [job] = starterJobs([exercise], assignment);
  if (!job) return 0;
  const verdict = findings[jobKey(job)];
  if (!verdict || verdict instanceof Error) return null;
  return testsPassed({ verdict });
}

/** A share is rounded down, so an answer that fails a test never has full points. */
function earnedBy(
  mark: Mark,
  of: number,
  free: number | null,
  partialCredit: boolean,
): number | null {
  if (mark.standing === 'passed') return of;
  if (mark.standing === 'untested') return null;
  if (!partialCredit || testsPassed(mark) === 0) return 0;
  if (free === null) return null;
  const hundredths = Math.round(of * 100) * Math.max(testsPassed(mark) - free, 0);
  return hundredths && Math.floor(hundredths / (mark.verdict!.results.length - free)) / 100;
}

function withChange(earned: number | null, changed: number | undefined, of: number): Points {
  return { earned, given: changed === undefined ? earned : Math.min(changed, of), of };
}

function notesOn(change: Change, { counted }: Line): Note[] {
  const isChanged = [change.total, ...Object.values(change.points ?? {})].some(
    (each) => each !== undefined,
  );
  if (!isChanged && !change.comment?.trim()) return [];
  const what = isChanged ? 'You changed this mark' : 'You wrote a comment';
  const note =
    change.attempt === counted.id
      ? { label: isChanged ? 'Changed' : 'Comment', text: `${what}.` }
      : { label: 'Look again', text: `${what} while another file counted. That still stands.` };
  return [{ ...note, isConfidential: true }];
}

export function graded(
  line: Line,
  assignment: Assignment,
  findings: Findings,
  change: Change = {},
): Graded {
  const { items, partialCredit } = assignment;
  // The wrong file is no more a 0 than an unreadable one is.
  const isWrongFile = isForAnother(line, assignment) && line.marks.every(({ answer }) => !answer);
  const parts = line.marks.map((mark) => {
    const { id, points } = items.find((item) => item.id === mark.exercise.id)!;
    const free = freeTests(mark.exercise, assignment, findings);
    const earned = isWrongFile ? null : earnedBy(mark, points, free, partialCredit);
    return [id, { ...withChange(earned, change.points?.[id], points), free: free ?? 0 }] as const;
  });
  const given = parts.flatMap(([, part]) => part.given ?? []);
  const sum = given.length > 0 && given.length === items.length ? sumOf(given) : null;
  const grade = {
    ...withChange(sum, change.total, fullPoints(assignment)),
    parts: Object.fromEntries(parts),
    comment: change.comment ?? '',
  };
  return { ...line, grade, notes: [...line.notes, ...notesOn(change, line)] };
}
