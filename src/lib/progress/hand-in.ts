import * as v from 'valibot';
import { quote } from '#lib/text/input-error.ts';
import { damaged, date, seal, text, unseal } from './envelope.ts';

const ANSWER = v.object({
  /** The exercise's id: `chapter/name`. */
  exercise: text,
  /** The edition of the exercise that the code was written for. */
  revision: text,
  code: text,
});

const HAND_IN = v.object({
  name: v.pipe(
    text,
    v.transform(tidyName),
    v.check((name) => name !== '', 'is blank'),
  ),
  /** A student number or an address, to tell namesakes apart. It may be empty. */
  studentId: v.optional(v.pipe(text, v.transform(tidyName)), ''),
  savedAt: date,
  answers: v.array(ANSWER),
});

export type Answer = Readonly<v.InferOutput<typeof ANSWER>>;
export type HandIn = Readonly<v.InferOutput<typeof HAND_IN>>;

export const LONGEST_NAME = 200;

export function writeHandIn({ name, studentId, savedAt, answers }: HandIn): string {
  return seal('faceup-hand-in', {
    name: tidyName(name),
    studentId: tidyName(studentId),
    savedAt: new Date(savedAt),
    answers: answers.map(({ exercise, revision, code }) => ({ exercise, revision, code })),
  });
}

/** Takes only these fields, so a score written into the file is never seen. */
export function readHandIn(bytes: Uint8Array, encoding?: string): HandIn {
  const handIn = unseal('faceup-hand-in', HAND_IN, bytes, encoding);
  const seen = new Set<string>();
  for (const { exercise } of handIn.answers) {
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
