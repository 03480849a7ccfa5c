/** An author's mistake. Its message holds the file, the line and the remedy. */
export class Mistake extends Error {
  override readonly name = 'Mistake';

  constructor(file: string, line: number, remedy: string) {
    super(`${file}:${line}: ${remedy}`);
    // The place in the lesson is what helps, not the place in the build.
    this.stack = this.message;
  }
}

/** Gives any error a place in a lesson, unless it has one. */
export function placed(error: unknown, file: string, line: number): Mistake {
  if (error instanceof Mistake) return error;
  const { message, place } = error as Error & { place?: { file: string; line: number } | null };
  return new Mistake(file, line, place ? `${message} (${place.file}:${place.line})` : message);
}

export function noSuch(noun: string, name: string, known: Iterable<string>): string {
  const choices = [...new Set(known)].join(', ');
  return `There is no ${noun} "${name}". ${choices ? `Choose from: ${choices}.` : 'Remove it.'}`;
}
