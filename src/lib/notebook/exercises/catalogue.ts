import { type Exercise, exerciseId } from './exercise.ts';

const loaders = import.meta.glob<Exercise>('/content/**/exercises/*/exercise.ts', {
  query: '?exercise',
  import: 'default',
});

/** Every exercise by its id, `chapter/name`. Each loads on demand, in the browser alone. */
export const exercises: ReadonlyMap<string, () => Promise<Exercise>> = new Map(
  Object.entries(loaders).map(([file, load]) => [exerciseId(file), load]),
);
