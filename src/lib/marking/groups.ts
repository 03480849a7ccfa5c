import type { Marked } from './marked.ts';
import { describeMark, type Mark } from './mark.ts';
import type { Student } from './sheet.ts';

/** The students who went wrong in the same way. */
export interface Group {
  readonly name: string;
  readonly advice: string;
  readonly students: Student[];
}

export interface Overview {
  readonly exercise: Marked;
  readonly passed: number;
  /** The largest first. */
  readonly groups: readonly Group[];
}

export function overviewOf(students: readonly Student[], exercise: Marked): Overview {
  const groups = new Map<string, Group>();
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
  const starter = 'starter' in mark.exercise && mark.exercise.starter.text;
  if (mark.answer?.code === starter) return 'The starter, unchanged';
  if (mark.standing === 'looping') return 'Runs past a limit';
  const failed = mark.verdict?.results.find(({ failure }) => failure);
  return failed ? `First fails “${failed.title}”` : describeMark(mark);
}
