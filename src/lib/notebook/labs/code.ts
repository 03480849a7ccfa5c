import type { Exhibit } from '#lib/debugger/exhibit.ts';
import type { Files, Prepared } from '#lib/editor/prepared.ts';
import type { Program } from '#lib/trace/program.ts';
import { seedOf } from './chance.ts';
import type { Example } from './counts.ts';
import { labFiles, type Kit, pathFrom } from './built-lab.ts';
import type { Choice, Opening } from './lab.ts';

/** What a lab runs on: the course's code, a stand-in of the course's, or a learner's answer. */
export interface Code {
  readonly choice?: Choice;
  /** The answer as it was when it was measured, laid over the lab's files. */
  readonly answer?: Files;
}

export interface Compilers {
  compileProgram(entry: string, files: Files): Promise<Program>;
  prepareProgram(entry: string, files: Files): Promise<Prepared>;
}

/** The compiler is loaded only for a learner's code. */
export type LoadCompilers = () => Promise<Compilers>;

export async function measuringProgram(
  { measure }: Kit,
  { choice, answer }: Code,
  compilers: LoadCompilers,
): Promise<Program> {
  const load = choice?.file ? measure.others[choice.file] : measure.own;
  const { program, files } = (await load()).default;
  if (!answer) return program;
  return (await compilers()).compileProgram(program.entry, { ...files, ...answer });
}

/** One trial for the debugger, on the very code that was measured. */
export async function exhibitOf(
  { lab, folder, programs }: Kit,
  { choice, answer }: Code,
  { program, input }: Opening,
  example: Example,
  compilers: LoadCompilers,
): Promise<Exhibit> {
  const { own, others } = programs[program];
  const exhibit = (await own()).default;
  let prepared: Prepared | undefined;
  if (choice?.file) prepared = (await others[choice.file]()).default;
  if (answer) {
    const files = { ...labFiles(exhibit.program.files), ...answer };
    prepared = await (await compilers()).prepareProgram(pathFrom(folder, program), files);
  }
  const request = { seed: seedOf(example), iterate: prepared && lab.iterate };
  // An address under /debug/ holds neither other code nor other input.
  const name = prepared || input ? undefined : exhibit.name;
  return withInput({ ...exhibit, ...prepared, name, request }, input);
}

function withInput(exhibit: Exhibit, input: object = {}): Exhibit {
  const { program, setup, request } = exhibit;
  if (!program.machine) return { ...exhibit, request: { ...request, task: { input } } };
  const start: NonNullable<typeof setup>['start'] = (seed, values) => {
    const usual = setup?.start?.(seed, values) ?? { input: { seed }, events: [] };
    return { ...usual, input: { ...usual.input, ...input } };
  };
  return { ...exhibit, setup: { ...setup, start } };
}
