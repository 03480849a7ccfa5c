import { buildExercise } from '#lib/course/exercises/build.ts';
import { checkoutChecker } from '#lib/course/exercises/compile.ts';
import { exerciseFolders } from '#lib/course/exercises/folder.ts';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';

export const folders = exerciseFolders();

export async function open(id) {
  const folder = folders.find((folder) => folder.id === id);
  const [exercise, checker] = [await buildExercise(folder), await checkoutChecker()];
  return { folder, exercise, checker, check: (code) => checkAnswer(exercise, code, checker) };
}
