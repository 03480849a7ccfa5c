import type { Files } from '#lib/editor/prepared.ts';
import { labFiles, pathFrom, substitution, type Task } from '#lib/notebook/labs/built-lab.ts';
import type { Choice, Lab, Settings } from '#lib/notebook/labs/lab.ts';
import { overDisk } from '#lib/course/exercises/compile.ts';
import { noSuch, placed } from '#lib/text/mistake.ts';
import { checkoutSandbox, readFromDisk } from '#lib/sandbox/disk.ts';
import { COURSE_OPTIONS } from '#lib/sandbox/library.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import { errorText } from '#lib/trace/failure.ts';
import { LIMITS } from '#lib/trace/limits.ts';

/** A lab without its functions. */
export type LabData = Omit<Lab, 'report' | 'open'>;

export interface TaskOptions {
  readonly overlay?: Files;
  readonly countsSteps?: boolean;
}

export function readTask(entry: string, { overlay = {}, countsSteps }: TaskOptions = {}): Task {
  const read = overDisk(overlay);
  const program = compile(entry, read, countsSteps ? COURSE_OPTIONS : { unrecorded: () => true });
  const files = program.modules.map(({ path }) => ({ path, text: read(path)! }));
  return { program, files: labFiles(files) };
}

export function choicesOf({ controls, series = [] }: LabData): Choice[] {
  return [...series, ...controls.flatMap(({ choices }) => choices)];
}

/** The overlay for each of the course's own stand-ins, by its `file`. */
export function standInsOf(lab: LabData, folder: string): [string, Files][] {
  return choicesOf(lab)
    .filter(({ file }) => file)
    .map((choice) => [
      choice.file!,
      substitution({ lab, folder }, pathFrom(folder, choice.file!), choice),
    ]);
}

/** Reads `shuffle=weights&size=4`: the values that some controls are to start on. */
export function readSettings({ controls }: LabData, query: string): Settings {
  const settings = Object.fromEntries(new URLSearchParams(query));
  const names = controls.map(({ name }) => name);
  for (const [name, wanted] of Object.entries(settings)) {
    if (!names.includes(name)) throw new Error(noSuch('control', name, names));
    const { choices } = controls[names.indexOf(name)];
    const values = choices.filter(({ exercise }) => !exercise).map(({ value }) => value);
    if (!values.includes(wanted)) throw new Error(noSuch('choice', wanted, values));
  }
  return settings;
}

/** Runs a folder's `lab.ts`, and checks it. Throws a `Mistake`. */
export async function readLab(folder: string): Promise<LabData> {
  try {
    const lab = await evaluate(folder);
    check(lab, folder);
    return lab;
  } catch (error) {
    throw placed(error, `${folder}/lab.ts`, 1);
  }
}

async function evaluate(folder: string): Promise<LabData> {
  const entry = `${folder}/read-lab.ts`;
  const overlay = { [entry]: "import { lab } from './lab.ts';\nexport const main = () => lab;" };
  const { program } = readTask(entry, { overlay });
  const sandbox = await checkoutSandbox();
  const request = { program, maxSteps: LIMITS.pageSteps, task: { input: null } };
  const { returned, error } = await sandbox.run(request);
  if (error) throw new Error(errorText(error));
  const lab = returned as Partial<LabData> | undefined;
  if (lab?.title && lab.question && lab.controls && lab.programs) return lab as LabData;
  throw new Error('Export `lab`, with a title, a question, controls and programs.');
}

function check(lab: LabData, folder: string): void {
  const choices = choicesOf(lab);
  if (!lab.replaces && choices.some(({ file, exercise }) => file ?? exercise)) {
    throw new Error('A choice has a `file` or an `exercise`, so say which file it `replaces`.');
  }
  for (const { name, choices, initial = choices[0]?.value } of lab.controls) {
    if (choices.some(({ value, exercise }) => value === initial && !exercise)) continue;
    throw new Error(`The control "${name}" must start on one of its choices, and no exercise.`);
  }
  const named = ['./measure.ts', lab.replaces, ...lab.programs, ...choices.map(({ file }) => file)];
  const missing = named.find((file) => file && readFromDisk(pathFrom(folder, file)) === undefined);
  if (missing) throw new Error(`There is no file "${missing}". Write it, or mend its name.`);
}
