import { readFileSync } from 'node:fs';
import { buildExercise } from '#lib/course/exercises/build.ts';
import { checkoutChecker } from '#lib/course/exercises/compile.ts';
import { exerciseFolders } from '#lib/course/exercises/folder.ts';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';

export const folders = exerciseFolders();

// Answers as learners write them. `failure` is part of the first thing that a wrong one is told.
export const answers = readFileSync('tests/fixtures/answers.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

export async function open(id) {
  const folder = folders.find((folder) => folder.id === id);
  const [exercise, checker] = [await buildExercise(folder), await checkoutChecker()];
  return { folder, exercise, checker, check: (code) => checkAnswer(exercise, code, checker) };
}
