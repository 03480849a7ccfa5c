import { checkoutSandbox, readFromDisk } from '#lib/sandbox/disk.ts';
import { COURSE_OPTIONS } from '#lib/sandbox/library.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import type { Program } from '#lib/trace/program.ts';
import type { RunRequest } from '#lib/trace/request.ts';

/** A program whose `main(size)` does more work as `size` grows. */
export interface Workload {
  readonly title: string;
  readonly file: string;
  /** The sizes that come closest to 100,000, 1 million and 10 million steps. */
  readonly sizes: readonly [number, number, number];
}

export const WORKLOADS: readonly Workload[] = [
  { title: 'War through its machine', file: 'war-machine.ts', sizes: [4, 37, 370] },
  { title: 'War as a loop', file: 'war-loop.ts', sizes: [6, 57, 560] },
  { title: 'Bubble sort', file: 'bubble-sort.ts', sizes: [238, 755, 2390] },
  { title: 'Map, Set and closures', file: 'collections.ts', sizes: [10_000, 100_000, 1_000_000] },
].map((workload) => ({ ...workload, file: `bench/workloads/${workload.file}` }));

export const sandbox = await checkoutSandbox();

export function compileFile(file: string): Program {
  return compile(file, readFromDisk, COURSE_OPTIONS);
}

export function requestFor(program: Program, size: number): RunRequest {
  const maxSteps = LIMITS.commandSteps;
  if (program.machine) return { program, maxSteps, start: { input: { size }, events: [] } };
  return { program, maxSteps, task: { input: size } };
}
