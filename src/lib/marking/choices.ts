import type { Assignment } from '#lib/course/assignments/assignment.ts';
import { type Chapter, numberedTitle } from '#lib/course/outline.ts';

export interface Choice {
  readonly id: string;
  readonly title: string;
}

export interface ChoiceGroup {
  readonly title: string;
  readonly choices: readonly Choice[];
}

/** These exercises, in the course's order. Any that no lesson shows come last, by their ids. */
export function byChapter(ids: readonly string[], chapters: readonly Chapter[]): ChoiceGroup[] {
  const groups = chapters.map((chapter) => ({
    title: numberedTitle(chapter),
    choices: chapter.work.filter(
      ({ kind, id }) => ['exercise', 'project'].includes(kind) && ids.includes(id),
    ),
  }));
  const shown = idsIn(groups);
  const others = ids.filter((id) => !shown.includes(id)).map((id) => ({ id, title: id }));
  return [...groups, { title: 'In no chapter', choices: others }].filter(
    ({ choices }) => choices.length > 0,
  );
}

export function idsIn(groups: readonly ChoiceGroup[]): string[] {
  return groups.flatMap(({ choices }) => choices.map(({ id }) => id));
}

/** Exercises that were ticked, as an assignment with no name: a point for each that passes. */
export function ticked(ids: readonly string[]): Assignment {
  const item = { kind: 'exercise', points: 1, hasPrivateTests: false } as const;
  const items = ids.map((id) => ({ ...item, id, title: id }));
  return { id: '', title: 'Exercises', items, partialCredit: false };
}
