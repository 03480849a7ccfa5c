import { readFromDisk } from '#lib/sandbox/disk.ts';

/** A fault in an exercise's folder, with its file, its line and what to do about it. */
export class ExerciseError extends Error {
  override readonly name = 'ExerciseError';

  /** `at` is a line, or some text on that line. */
  constructor(file: string, at: number | string, message: string) {
    const text = readFromDisk(file) ?? '';
    const lineOf = (found: string): number =>
      text.slice(0, Math.max(text.indexOf(found), 0)).split('\n').length;
    super(`${file}:${typeof at === 'number' ? at : lineOf(at)}: ${message}`);
  }
}
