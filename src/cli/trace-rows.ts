import { InputError } from '#lib/text/input-error.ts';
import type { Program, Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { valueText } from '#lib/trace/query/values.ts';

export interface Row {
  readonly step: number;
  readonly line: number;
  readonly stack: readonly string[];
  readonly variables: Readonly<Record<string, string>>;
  readonly watches: Readonly<Record<string, string>>;
  readonly parts?: readonly { readonly text: string; readonly value: string }[];
}

export function checkLine({ files: [{ text }] }: Program, line: number): void {
  const last = text.replace(/\n$/, '').split('\n').length;
  if (line > last) throw new InputError(`--line ${line} is past the file's last line, ${last}.`);
}

export function checkStep({ lastStep }: Recording, step: number): void {
  if (step > lastStep) throw new InputError(`--at ${step} is past the last step, ${lastStep}.`);
}

/** The statements that start on a line of the main file or, if none does, its other steps. */
export function sitesOnLine({ sites }: Program, line: number): Site[] {
  const onLine = sites.filter((site) => site.file === 0 && site.line === line);
  const statements = onLine.filter(({ kind }) => kind === 'statement');
  return statements.length > 0 ? statements : onLine.filter(({ kind }) => kind !== 'end');
}

export function stepsOnLine(recording: Recording, line: number): number[] {
  const sites = new Set(sitesOnLine(recording.program, line));
  const steps = recording.stepsAt((site) => sites.has(site));
  if (recording.endsOnRepeat && steps.at(-1) === recording.lastStep) steps.pop();
  return steps;
}

export function rowAt(
  recording: Recording,
  step: number,
  watches: Row['watches'],
  mostFrames: number,
): Row {
  const frames = recording.stack.at(step, mostFrames);
  const own = recording.variables.own(frames[0], recording.timeOf(step));
  const named = own.filter(({ name }) => name !== 'this');
  return {
    step,
    line: frames[0].site.line,
    stack: frames.map(({ name }) => name),
    variables: Object.fromEntries(named.map(({ name, value }) => [name, valueText(value)])),
    watches,
  };
}
