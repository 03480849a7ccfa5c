import { CompileError } from '#lib/trace/compile/compile-error.ts';
import type { Choice } from './lab.ts';
import type { Trial } from './report.ts';

export interface Problem {
  readonly message: string;
  /** The trial that went wrong, where it is known. */
  readonly trial?: Trial;
  readonly canRetry?: true;
}

/** `fault` is what `measure` gave, or what was thrown on the way to it. */
export function explain(fault: unknown, choice: Choice | undefined): Problem {
  const code = choice?.exercise ? choice.label : 'The lab’s code';
  if (typeof fault === 'string') return { message: `${code} ${fault}` };
  if (fault instanceof CompileError) {
    const line = fault.place ? ` (line ${fault.place.line})` : '';
    return { message: `${code} cannot be run yet${line}. ${fault.message}` };
  }
  return {
    message: `Part of the lab did not load. Are you offline? (${(fault as Error).message})`,
    canRetry: true,
  };
}
