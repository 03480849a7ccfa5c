import { chapters } from 'virtual:course';
import { exercises } from '#lib/notebook/exercises/catalogue.ts';
import type { Received } from './intake.ts';

const chapterOf = (id: string): string => id.split('/')[0];

/** The exercises by chapter. One that no lesson shows at present can still be marked, by its id. */
export const CHOICES = [...new Set([...exercises.keys()].map(chapterOf))].map((slug) => {
  const chapter = chapters.find((each) => each.slug === slug);
  const shown = chapter?.work.filter(({ kind }) => kind === 'exercise') ?? [];
  const others = [...exercises.keys()]
    .filter((id) => chapterOf(id) === slug && !shown.some((each) => each.id === id))
    .map((id) => ({ id, title: id }));
  return {
    chapter: chapter ? `${chapter.number}. ${chapter.title}` : slug,
    exercises: [...shown, ...others],
  };
});

/** Every exercise of the course, in order, with the number of hand-ins that answer it. */
export function answered(received: readonly Received[]): ReadonlyMap<string, number> {
  const ids = received
    .flatMap((each) => ('handIn' in each ? each.handIn.answers : []))
    .map(({ exercise }) => exercise);
  const all = CHOICES.flatMap((choice) => choice.exercises);
  return new Map(all.map(({ id }) => [id, ids.filter((each) => each === id).length]));
}
