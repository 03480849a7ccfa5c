import { fromPlugins } from '#lib/course/config.ts';
import { programPath, setupFileOf } from '#lib/course/exhibits.ts';
import { findProgram } from '#lib/course/find.ts';
import { programName } from '#lib/course/program-name.ts';
import type { Lesson, Tag } from '#lib/course/tags/resolver.ts';
import { requestOf, type Values } from '#lib/debugger/exhibit.ts';
import type { Start } from '#lib/debugger/setup.ts';
import { checkoutSandbox, diskPath, noteReads, readsOf } from '#lib/sandbox/disk.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { compileWith, evaluate } from './evaluate.ts';

/** One run of one program. Plain data. */
export interface Run {
  readonly entry: string;
  readonly values: Values;
}

export interface Recorded {
  readonly request: RunRequest;
  readonly recording: Recording;
}

/** The attributes that pick a run. `values="players=3"` sets a program's own fields. */
export const RUN_ATTRIBUTES = ['seed', 'values'];

/** A plug-in may give some fields attributes of their own. */
export const namedValues = (): string[] => ['seed', ...fromPlugins('values')];

export function valuesOf({ attributes }: Tag): Values {
  const named = Object.entries(attributes).filter(([name]) => namedValues().includes(name));
  return Object.fromEntries([...new URLSearchParams(attributes.values), ...named]);
}

export function runOf(tag: Tag, lesson: Lesson): Run {
  return { entry: findProgram(tag.attributes.program, lesson), values: valuesOf(tag) };
}

/** What a lesson's script imports to get the program. */
export function exhibitOf({ entry }: Run): string {
  return `${entry.startsWith('#') ? entry.replace('#', '/src/') : `/${entry}`}?exhibit`;
}

/** The run's address under `/debug/`, from a lesson. */
export function addressOf({ entry, values }: Run, step: number, { root }: Lesson): string {
  const query = new URLSearchParams({ ...values, step: `${step}` });
  return `${root}debug/${programName(entry)}/?${query}`;
}

type Reads = ReturnType<typeof readsOf<Recorded>>;

const recorded = remembered((_: Lesson) => new Map<string, Reads>());

/** Records a run as the debugger will, once however many tags of a lesson ask. */
export async function record(run: Run, lesson: Lesson): Promise<Recorded> {
  const [known, key] = [recorded(lesson), JSON.stringify(run)];
  if (!known.has(key))
    known.set(
      key,
      readsOf(() => recordAfresh(run)),
    );
  const { value, paths } = await known.get(key)!;
  noteReads(paths);
  return value;
}

async function recordAfresh(run: Run): Promise<Recorded> {
  const program = compileWith(run.entry);
  const plain = requestOf({ program }, run.values);
  const start = await startOf(run, plain.seed!);
  const request = start && program.machine ? { ...plain, start } : plain;
  return { request, recording: await (await checkoutSandbox()).record(request) };
}

/** Asks the program's `setup.ts`, which is TypeScript that only the sandbox can run here. */
async function startOf({ entry, values }: Run, seed: number): Promise<RunRequest['start']> {
  const file = setupFileOf(diskPath(entry));
  const question = `({
    start: file.setup.start?.(${seed}, ${JSON.stringify(values)}),
    fields: [...(file.setup.fields ?? []).map((field) => field.name), file.setup.play && 'moves'],
  })`;
  const answer = file ? await evaluate(programPath(file), question) : { fields: [] };
  const { start, fields } = answer as { start?: Start; fields: string[] };
  const unknown = Object.keys(values).find((name) => name !== 'seed' && !fields.includes(name));
  if (!unknown) return start && { ...start, hasPlayer: fields.includes('moves') };
  throw new Error(`This program takes no "${unknown}". Remove it, or add the field in setup.ts.`);
}
