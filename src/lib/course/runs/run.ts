import { programPath, setupFileOf } from '#lib/course/exhibits.ts';
import { findProgram } from '#lib/course/find.ts';
import { SITE_ROOT } from '#lib/course/html.ts';
import { programName } from '#lib/course/program-name.ts';
import type { Lesson, Tag } from '#lib/course/tags/resolver.ts';
import { requestOf, type Values } from '#lib/debugger/exhibit.ts';
import type { Start } from '#lib/games/setup.ts';
import { checkoutSandbox, diskPath } from '#lib/sandbox/disk.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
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

const NAMED_VALUES = ['seed', 'hands', 'aces', 'moves'];

/** The attributes that pick a run. `values="players=3"` sets a program's own fields. */
export const RUN_ATTRIBUTES = [...NAMED_VALUES, 'values'];

export function valuesOf({ attributes }: Tag): Values {
  const named = Object.entries(attributes).filter(([name]) => NAMED_VALUES.includes(name));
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
export function addressOf({ entry, values }: Run, step: number): string {
  const query = new URLSearchParams({ ...values, step: `${step}` });
  return `${SITE_ROOT}debug/${programName(entry)}/?${query}`;
}

const recorded = new WeakMap<Lesson, Map<string, Promise<Recorded>>>();

/** Records a run as the debugger will, once however many tags of a lesson ask. */
export function record(run: Run, lesson: Lesson): Promise<Recorded> {
  const known = recorded.get(lesson) ?? new Map<string, Promise<Recorded>>();
  const key = JSON.stringify(run);
  if (!known.has(key)) recorded.set(lesson, known.set(key, recordAfresh(run)));
  return known.get(key)!;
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
