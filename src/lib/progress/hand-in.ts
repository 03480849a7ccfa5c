import * as v from 'valibot';
import { quote } from '#lib/text/input-error.ts';
import type { Json } from './entry.ts';
import { damaged, date, isObject, seal, text, unseal } from './envelope.ts';

const ANSWER = v.object({
  /** The exercise's id: `chapter/name`. */
  exercise: text,
  /** The edition of the exercise that the code was written for. */
  revision: text,
  code: text,
});

/** Texts by path. `v.record` would let a key such as `constructor` by unchecked. */
export const FILES = v.custom<Readonly<Record<string, string>>>(
  (value) =>
    isObject(value as Json) && Object.values(value!).every((one) => typeof one === 'string'),
  'is not a set of files',
);
export const WRITING = v.array(v.object({ question: text, answer: text }));

const PROJECT = v.object({
  /** The project's id: `chapter/name`. */
  project: text,
  revision: text,
  files: FILES,
  /** The files as they were when each change of requirements was opened. */
  before: v.array(FILES),
  writing: WRITING,
  /** The class diagram in words, for whoever reads the file. Marking draws its own. */
  diagram: v.array(text),
});

export const HAND_IN = v.object({
  name: v.pipe(
    text,
    v.transform(tidyName),
    v.check((name) => name !== '', 'is blank'),
  ),
  /** A student number or an address, to tell namesakes apart. It may be empty. */
  studentId: v.optional(v.pipe(text, v.transform(tidyName)), ''),
  savedAt: date,
  /** The name of the assignment that it was saved for, if any. */
  assignment: v.fallback(v.optional(text), undefined),
  answers: v.array(ANSWER),
  projects: v.optional(v.array(PROJECT)),
});

export type Answer = Readonly<v.InferOutput<typeof ANSWER>>;
export type ProjectWork = Readonly<v.InferOutput<typeof PROJECT>>;
export type HandIn = Readonly<v.InferOutput<typeof HAND_IN>>;

export const LONGEST_NAME = 200;

/** Without projects it is version 1, which a lecturer's older copy of the course can still mark. */
export function writeHandIn(handIn: HandIn): string {
  const { name, studentId, savedAt, assignment, answers, projects = [] } = handIn;
  const fields = {
    name: tidyName(name),
    studentId: tidyName(studentId),
    savedAt: new Date(savedAt),
    assignment,
    answers: answers.map(({ exercise, revision, code }) => ({ exercise, revision, code })),
  };
  if (projects.length === 0) return seal('faceup-hand-in', fields, 1);
  return seal('faceup-hand-in', { ...fields, projects });
}

/** Exercises and projects alike. A project's `code` is its files, as JSON. */
export function answersIn({ answers, projects = [] }: HandIn): (Answer & { work?: ProjectWork })[] {
  const built = projects.map((work) => {
    const { project: exercise, revision, files } = work;
    return { exercise, revision, code: JSON.stringify(files), work };
  });
  return [...answers, ...built];
}

/** Takes only these fields, so a score written into the file is never seen. */
export function readHandIn(bytes: Uint8Array, encoding?: string): HandIn {
  const handIn = unseal('faceup-hand-in', HAND_IN, bytes, encoding);
  const seen = new Set<string>();
  for (const { exercise } of answersIn(handIn)) {
    if (seen.has(exercise)) throw damaged(`it answers ${quote(exercise)} twice`);
    seen.add(exercise);
  }
  return handIn;
}

/** One line, in one Unicode form, without the controls that would reverse the text after it. */
export function tidyName(name: string): string {
  const line = name
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .normalize()
    .trim();
  return [...line].slice(0, LONGEST_NAME).join('').trim();
}

/** What was written for one of a project's questions. */
export function writtenFor(question: string, { writing }: Pick<ProjectWork, 'writing'>): string {
  return writing.find((entry) => entry.question === question)?.answer ?? '';
}
