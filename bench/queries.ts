import { canOpen, listedScopes, partsOf } from '#lib/debugger/views/variable-rows.ts';
import { preview } from '#lib/debugger/views/value-text.ts';
import { heapAt } from '#lib/diagrams/objects/heap.ts';
import { pictureOf } from '#lib/diagrams/objects/picture.ts';
import { faceOf } from '#lib/debugger/plugged.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import { findChange } from '#lib/trace/query/changes.ts';
import type { Cell } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { LARGE_PROGRAMS } from './large-programs.ts';
import { percentile, scatteredSteps, timed } from './measure.ts';
import { figure, milliseconds, type Row, times } from './table.ts';
import { compileFile, requestFor, sandbox, WORKLOADS } from './workloads.ts';

const SAMPLES = 1000;

/** What the stack, variables and objects panes work out for a step. Returns the cells on show. */
function seek(recording: Recording, step: number): Cell[] {
  const [frame, time] = [recording.stack.at(step)[0], recording.timeOf(step)];
  const variables = listedScopes(recording, frame, time).flatMap((scope) => scope.variables);
  for (const { value } of variables) preview(recording, value, time);
  const opened = variables.map(({ value }) => value).find(canOpen);
  const parts = opened ? partsOf(recording, opened, time, 0).parts : [];
  const unfolded = { pages: new Map(), objects: new Set<number>() };
  pictureOf(heapAt({ recording, step, unfolded, faceOf: (...at) => faceOf(recording, ...at) }));
  return [...variables, ...parts].map(({ cell }) => cell);
}

/** The 99th percentile over scattered steps, after a pass over other steps to warm the compiler. */
function p99(recording: Recording, measure: (step: number, sample: number) => number): number {
  const costs = scatteredSteps(recording.steps, 2 * SAMPLES).map(measure);
  return percentile(costs.slice(SAMPLES), 99);
}

const seekCost = (recording: Recording): number =>
  p99(recording, (step) => timed(() => seek(recording, step)));

function searches(recording: Recording): Row {
  const { sites } = recording.program;
  const change = p99(recording, (step, sample) => {
    const cells = seek(recording, step);
    const cell = cells[sample % cells.length];
    return timed(() => cell && findChange(recording, cell, step, -1));
  });
  // Every line gets its turn, those that never run again among them.
  const hit = p99(recording, (step, sample) => {
    const { file, line } = sites[sample % sites.length];
    return timed(() => recording.findStep(step, 1, (at) => at.file === file && at.line === line));
  });
  return { 'Last change': milliseconds(change), 'Next hit': milliseconds(hit) };
}

/** Two tables: the workloads at their least and greatest sizes, and programs with something large. */
export async function benchQueries(): Promise<Row[][]> {
  const [long, large]: Row[][] = [[], []];
  for (const { title, file, sizes } of WORKLOADS) {
    const program = compileFile(file);
    const small = seekCost(await sandbox.record(requestFor(program, sizes[0])));
    const recording = await sandbox.record(requestFor(program, sizes[2]));
    const cost = seekCost(recording);
    long.push({
      Workload: title,
      'Seek, 100,000 steps': milliseconds(small),
      'Seek, 10 million': milliseconds(cost),
      Growth: times(cost / small),
      ...searches(recording),
    });
  }
  for (const [title, source] of Object.entries(LARGE_PROGRAMS)) {
    const program = compile('main.ts', () => source);
    const recording = await sandbox.record({ program, maxSteps: Infinity });
    const [Steps, Seek] = [figure(recording.steps), milliseconds(seekCost(recording))];
    large.push({ Program: title, Steps, Seek, ...searches(recording) });
  }
  return [long, large];
}
