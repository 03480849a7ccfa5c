import type { ProgramError } from './format.ts';
import { explainLimit, type Limit } from './limits.ts';
import { fileName } from './program.ts';

interface Ending {
  readonly steps: number;
  readonly error: ProgramError | null;
  readonly stopped: Limit | null;
}

/** A learner knows a file by its name. An author's terminal wants its path. */
type Reader = 'learner' | 'author';

export function errorText({ name, message }: ProgramError): string {
  return `${name}: ${message}`;
}

/** ` (pile.ts, line 4)`, or nothing if the place is not known. */
export function errorPlace({ file, line }: ProgramError, reader: Reader = 'learner'): string {
  if (!file) return '';
  return reader === 'author' ? ` (${file}:${line})` : ` (${fileName(file)}, line ${line})`;
}

/** Why a run did not end well, or null. */
export function failureOf({ steps, error, stopped }: Ending, reader: Reader): string | null {
  if (!error) return stopped && explainLimit(stopped, steps);
  return errorText(error) + errorPlace(error, reader);
}
