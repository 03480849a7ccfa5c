import { ask } from './keyboard.ts';
import { defineGlobals } from './outside.ts';
import { stdout } from './streams.ts';

const spaced = (message: unknown): string => `${message}`.replace(/(?<=\S)$/, ' ');

/** Asks in the Output pane, and gives the answer. Gives null if the player cancels. */
export function prompt(message: unknown = '', preset: unknown = ''): string | null {
  const usual = `${preset}`;
  const echo = (answer: string): string => answer || usual;
  const answer = ask(spaced(message), { preset: usual, refusal: 'Cancel', echo });
  return answer === null ? null : echo(answer);
}

/** Asks in the Output pane for a yes or a no. */
export function confirm(message: unknown = ''): boolean {
  const answer = ask(`${spaced(message)}[y/N] `, { choices: ['y', 'n'] });
  return /^(y|yes|ok|true)$/i.test(answer?.trim() ?? '');
}

/** Prints a line in the Output pane. */
export function alert(message: unknown = ''): void {
  stdout.write(`${message}\n`);
}

defineGlobals({ prompt, confirm, alert });
