import * as v from 'valibot';
import { FILES, WRITING } from '#lib/progress/hand-in.ts';
import { count } from '#lib/progress/schemas.ts';

const NOTES = v.object({
  /** The milestone on show. */
  at: v.fallback(count, 0),
  /** How many hints have been shown, by milestone. */
  hints: v.fallback(v.record(v.string(), count), {}),
  /** How many milestones passed at the last check, and a hash of the files that were checked. */
  reached: v.fallback(count, 0),
  checked: v.fallback(v.string(), ''),
  revision: v.fallback(v.string(), ''),
  /** The files as they were when each change of requirements was opened. */
  before: v.fallback(v.array(FILES), []),
  writing: v.fallback(WRITING, []),
});

/** What progress keeps beside a project's files, under the kind `project` and the project's id. */
export type Notes = Readonly<v.InferOutput<typeof NOTES>>;

export const readNotes = (value: unknown): Notes => v.parse(NOTES, Object(value));
