import type { Marked } from './marked.ts';
import { describeMark, type Mark } from './mark.ts';
import type { Student } from './sheet.ts';

/** The students who went wrong in the same way. */
export interface Group<Each extends Student = Student> {
  readonly name: string;
  readonly advice: string;
  readonly students: Each[];
}

export interface Overview<Each extends Student = Student> {
  readonly exercise: Marked;
  readonly passed: number;
  /** The largest first. */
  readonly groups: readonly Group<Each>[];
}

export function overviewOf<Each extends Student>(
  students: readonly Each[],
  exercise: Marked,
): Overview<Each> {
  const groups = new Map<string, Group<Each>>();
  let passed = 0;
  for (const student of students) {
    const mark = student.marks.find((each) => each.exercise === exercise)!;
    if (mark.standing === 'passed') {
      passed++;
      continue;
    }
    const { name, advice } = mark.verdict?.mistake ?? { name: symptomOf(mark), advice: '' };
    if (!groups.has(name)) groups.set(name, { name, advice, students: [] });
    groups.get(name)!.students.push(student);
  }
  const sorted = [...groups.values()].sort((a, b) => b.students.length - a.students.length);
  return { exercise, passed, groups: sorted };
}

/** A mistake that the exercise has no name for goes by the first test it fails. */
function symptomOf(mark: Mark): string {
  if (mark.standing === 'looping') return 'Runs past a limit';
  const failed = mark.verdict?.results.find(({ failure }) => failure);
  return failed ? `First fails “${failed.title}”` : describeMark(mark);
}
