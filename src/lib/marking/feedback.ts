import type { TestResult } from '#lib/notebook/exercises/verdict.ts';
import { ADVICE_CAVEAT } from '#lib/notebook/exercises/verdict-text.ts';
import { fileNamePart } from '#lib/ui/download.ts';
import { describeMark, type Mark } from './mark.ts';
import { isProject } from './marked.ts';
import { scoreOf, type Student } from './sheet.ts';

export function describeScore(student: Student): string {
  const score = scoreOf(student);
  if (score === null) return 'Not every answer has been tested.';
  return `Exercises passed: ${score} of ${student.marks.length}.`;
}

/** What went wrong in a test, a line for each fact. */
function describeFailure({ failure, line }: TestResult): string[] {
  if (!failure) return [];
  const { message, deal, given = deal, expected, actual, difference, cause } = failure;
  return [
    given && `Given: ${given.replaceAll('\n', '; ')}`,
    `${expected ? 'Checked: ' : ''}${message}${line ? ` (line ${line})` : ''}`,
    expected && `Expected: ${expected.text}`,
    actual && `Got: ${actual.text}`,
    difference && `Differs at: ${difference}`,
    cause,
  ].filter((fact): fact is string => Boolean(fact));
}

function describeProblem({ exercise, verdict }: Mark): string | null {
  if (!verdict?.problem) return null;
  const { message, place } = verdict.problem;
  return place
    ? `${isProject(exercise) ? `${place.file}, line` : 'Line'} ${place.line}: ${message}`
    : message;
}

function describeDesign({ verdict }: Mark): string[] {
  const advice = (verdict && 'advice' in verdict && verdict.advice) || [];
  return advice.map(({ title, seen, why, places }) => {
    const lines = places.map(({ file, line }) => `${file}, line ${line}`).join('; ');
    return `Design advice: ${title} (${lines}). ${seen} ${why.replace(/\s+/g, ' ')}`;
  });
}

/** Plain text for the student. It names no other student, and holds no solution. */
export function writeFeedback(student: Student): string {
  const { name, studentId } = student.handIn;
  const heading = `Feedback for ${name}${studentId && ` (${studentId})`}\n${describeScore(student)}`;
  const notes = student.notes.map(({ label, text }) => `${label}. ${text}`);
  return `${[heading, ...notes, ...student.marks.map(writeMark)].join('\n\n')}\n`;
}

function writeMark(mark: Mark): string {
  const { exercise, verdict } = mark;
  const lines = [
    `${exercise.title}: ${describeMark(mark)}`,
    describeProblem(mark),
    verdict?.mistake && `Advice: ${ADVICE_CAVEAT} ${verdict.mistake.advice.replace(/\s+/g, ' ')}`,
    ...describeDesign(mark),
    ...(verdict?.results ?? []).flatMap((result) => [
      `${result.failure ? '✗' : '✓'} ${result.title}`,
      ...describeFailure(result).map((fact) => `    ${fact}`),
    ]),
  ];
  return lines.filter(Boolean).join('\n  ');
}

export function feedbackName({ handIn: { name, studentId } }: Student, copy = 1): string {
  return `feedback-${fileNamePart(`${name} ${studentId}`)}${copy > 1 ? `-${copy}` : ''}.txt`;
}

/** A file for each student, under names that differ even where case is ignored. */
export function feedbackFiles(students: readonly Student[]): [name: string, text: string][] {
  const taken = new Set<string>();
  return students.map((student) => {
    let copy = 1;
    while (taken.has(feedbackName(student, copy).toLowerCase())) copy++;
    taken.add(feedbackName(student, copy).toLowerCase());
    return [feedbackName(student, copy), writeFeedback(student)];
  });
}
