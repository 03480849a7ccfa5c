import { readSaved } from '#lib/notebook/exercises/saved.ts';
import { checkSize } from '#lib/progress/envelope.ts';
import { type HandIn, type ProjectWork, tidyName, writeHandIn } from '#lib/progress/hand-in.ts';
import { progress, shelf } from '#lib/progress/store.svelte.ts';
import { holdingsOf, type Work } from '#lib/progress/work.ts';
import { download, fileNamePart } from '#lib/ui/download.ts';
import { holdsOwnCode } from './own-code.ts';

export function setting(id: string): string {
  const value = progress.get('setting', id);
  return typeof value === 'string' ? value : '';
}

/** The exercises and projects that hold the learner's own code, by id. */
export function ownWork(): Map<string, Work> {
  const isAnswer = ({ kind, value }: Work): boolean =>
    kind === 'project' || (kind === 'exercise' && !!readSaved(value));
  const own = holdingsOf(shelf).work.filter((work) => isAnswer(work) && holdsOwnCode(work));
  return new Map(own.map((work) => [work.id, work]));
}

export async function handInOf(
  work: readonly Work[],
  savedAt: number,
  assignment?: string,
): Promise<HandIn> {
  const answers = work.flatMap(({ kind, id, value }) =>
    kind === 'exercise' ? { exercise: id, ...readSaved(value)! } : [],
  );
  const [name, studentId] = [setting('name'), setting('student-id')];
  const projects: ProjectWork[] = [];
  for (const each of work.filter(({ kind }) => kind === 'project')) {
    projects.push(await (await import('./project-work.ts')).projectWork(each));
  }
  return { name, studentId, savedAt, assignment, answers, projects };
}

export function demandName(): void {
  if (!tidyName(setting('name'))) throw new Error('Type your name first.');
}

/** Says how that went. */
export function saveHandIn(handIn: HandIn): string {
  const text = writeHandIn(handIn);
  checkSize(new Blob([text]).size);
  const parts = [handIn.assignment ?? [], handIn.name].flat().map(fileNamePart);
  const file = `faceup-hand-in-${parts.join('-')}.json`;
  download(file, text, 'application/json');
  return `Saved as ${file}. Upload that file where your lecturer asks.`;
}
