import { buildExercise, filesBelow } from '#lib/course/exercises/build.ts';
import { checkoutChecker } from '#lib/course/exercises/compile.ts';
import { Folder } from '#lib/course/exercises/folder.ts';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';

export const folders = filesBelow('content')
  .filter((path) => /\/exercises\/[^/]+\/exercise\.ts$/.test(path))
  .map((path) => new Folder(path));

export async function open(id) {
  const folder = folders.find((folder) => folder.id === id);
  const [exercise, checker] = [await buildExercise(folder), await checkoutChecker()];
  return { folder, exercise, check: (code) => checkAnswer(exercise, code, checker) };
}
