import exercises from 'virtual:course/exercises';
import { readSaved } from '#lib/notebook/exercises/saved.ts';
import { substituteFiles } from '#lib/notebook/exercises/substitute.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import type { Code } from './code.ts';
import { exerciseOf, type Kit, substitution } from './built-lab.ts';
import type { Choice } from './lab.ts';

function idOf({ folder }: Kit, { exercise }: Choice): string {
  return exerciseOf(folder, exercise!);
}

function savedCode(kit: Kit, choice: Choice): string | undefined {
  return readSaved(progress.get('exercise', idOf(kit, choice)))?.code;
}

/** False for an exercise that the learner has not begun. Reading it is reactive. */
export function canRun(kit: Kit, choice: Choice): boolean {
  if (!choice.exercise) return true;
  return exercises.has(idOf(kit, choice)) && savedCode(kit, choice) !== undefined;
}

export async function codeOf(kit: Kit, choice: Choice | undefined): Promise<Code> {
  if (!choice?.exercise) return { choice };
  const { files, answerPath } = await exercises.get(idOf(kit, choice))!();
  const answer = substituteFiles({ files, answerPath }, savedCode(kit, choice) ?? '');
  return { choice, answer: { ...answer, ...substitution(kit, answerPath, choice) } };
}
