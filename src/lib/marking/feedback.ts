import type { TestResult } from '#lib/notebook/exercises/verdict.ts';
import { ADVICE_CAVEAT } from '#lib/notebook/exercises/verdict-text.ts';
import { counted } from '#lib/text/phrases.ts';
import { fileNamePart } from '#lib/ui/download.ts';
import { describeMark, type Mark } from './mark.ts';
import { isProject } from './marked.ts';
import { describePoints, type Grade } from './points.ts';
import { identityOf, type Line } from './roll.ts';
import { nameOf, type Row, scoreOf } from './sheet.ts';

export function describeScore(student: Row): string {
  const { grade } = student;
  if (grade?.given === null) return 'There is no mark yet.';
  if (grade)
    return `Points: ${describePoints(grade)}.${grade.given === grade.earned ? '' : ' The total was set by hand.'}`;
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

export interface Disclosure {
  /** Without this, private tests are only counted, so that they can be set again. */
  readonly namesPrivateTests?: boolean;
}

export function addressOf(student: Row | Line): string {
  const identity = 'counted' in student ? identityOf(student) : student.handIn?.studentId;
  return nameOf(student) + (identity ? ` (${identity})` : '');
}

/** Plain text for the student. It names no other student, and holds no solution. */
export function writeFeedback(student: Row, disclosure: Disclosure = {}): string {
  const { grade, notes, marks } = student;
  const paragraphs = [
    `Feedback for ${addressOf(student)}\n${describeScore(student)}`,
    grade?.comment.trim(),
    ...notes.flatMap(({ label, text, isConfidential }) =>
      isConfidential ? [] : `${label}. ${text}`,
    ),
    ...marks.map((mark) => writeMark(mark, grade?.parts[mark.exercise.id], disclosure)),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

export function describePart({ standing }: Mark, part: Grade['parts'][string]): string {
  if (part.given !== part.earned) return 'The points were set by hand.';
  const isShared = part.free > 0 && (standing === 'failed' || standing === 'looping');
  return isShared
    ? `The starter passes ${counted(part.free, 'test')}, so points begin above that.`
    : '';
}

function writeMark(
  mark: Mark,
  part: Grade['parts'][string] | undefined,
  { namesPrivateTests }: Disclosure,
): string {
  const { exercise, verdict } = mark;
  const results = verdict?.results ?? [];
  const hidden = namesPrivateTests ? [] : results.filter(({ isPrivate }) => isPrivate);
  const passed = hidden.filter(({ failure }) => !failure).length;
  const lines = [
    `${exercise.title}: ${describeMark(mark)}`,
    part && `Points: ${describePoints(part)}. ${describePart(mark, part)}`.trim(),
    describeProblem(mark),
    verdict?.mistake && `Advice: ${ADVICE_CAVEAT} ${verdict.mistake.advice.replace(/\s+/g, ' ')}`,
    ...describeDesign(mark),
    ...results
      .filter((result) => !hidden.includes(result))
      .flatMap((result) => [
        `${result.failure ? '✗' : '✓'} ${result.title}`,
        ...describeFailure(result).map((fact) => `    ${fact}`),
      ]),
    hidden.length > 0 && `Private tests passed: ${passed} of ${hidden.length}.`,
  ];
  return lines.filter(Boolean).join('\n  ');
}

export function feedbackName(student: Row, copy = 1): string {
  return `feedback-${fileNamePart(addressOf(student))}${copy > 1 ? `-${copy}` : ''}.txt`;
}

/** A file for each student, under names that differ even where case is ignored. */
export function feedbackFiles(
  students: readonly Row[],
  disclosure?: Disclosure,
): [name: string, text: string][] {
  const taken = new Set<string>();
  return students.map((student) => {
    let copy = 1;
    while (taken.has(feedbackName(student, copy).toLowerCase())) copy++;
    taken.add(feedbackName(student, copy).toLowerCase());
    return [feedbackName(student, copy), writeFeedback(student, disclosure)];
  });
}
