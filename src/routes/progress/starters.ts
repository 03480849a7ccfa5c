import { chapters } from 'virtual:course';
import { readSaved } from '#lib/notebook/exercises/saved.ts';
import { hash } from '#lib/notebook/harness/hash.ts';
import { holdsCode, type Work } from '#lib/progress/work.ts';

const pieces = chapters.flatMap(({ work }) => work);

/** The first release saved an untouched starter as if it were an answer, at times with a tick. */
export function isStarter({ kind, id, value }: Pick<Work, 'kind' | 'id' | 'value'>): boolean {
  const saved = readSaved(value);
  const piece = pieces.find((each) => each.kind === kind && each.id === id);
  return saved !== null && hash(saved.code) === piece?.starter;
}

export const holdsOwnCode = (work: Work): boolean => holdsCode(work) && !isStarter(work);
