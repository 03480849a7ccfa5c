import type { WorkerMessage } from '#lib/sandbox/protocol.ts';
import { Sandbox } from '#lib/sandbox/sandbox.ts';
import type { Program } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { effectfulStepsASecond } from './effectful.ts';
import { median, now } from './measure.ts';
import {
  bundlePlainly,
  inspectorStepsASecond,
  interpreterStepsASecond,
  plainMilliseconds,
} from './peers.ts';
import { figure, milliseconds, type Row, times } from './table.ts';
import { compileFile, requestFor, sandbox, type Workload, WORKLOADS } from './workloads.ts';

interface Cost {
  readonly steps: number;
  readonly bytes: number;
  readonly recorded: number;
  readonly plain: number;
}

/** A sandbox that notes when each kind of message first comes from its worker. */
function clockedSandbox(): [Sandbox, Record<string, number>] {
  const moments: Record<string, number> = {};
  const clocked = new Sandbox((request, { message, failed }) =>
    sandbox.spawn(request, {
      failed,
      message: (data) => ((moments[(data as WorkerMessage).type] ??= now()), message(data)),
    }),
  );
  return [clocked, moments];
}

/** From the worker's first message until the recording can be queried. */
async function timeRecording(request: RunRequest): Promise<[Recording, number]> {
  const [clocked, moments] = clockedSandbox();
  const recording = await clocked.record(request);
  const { error, stopped } = recording;
  if (error || stopped) throw new Error(`A workload ended early: ${error?.message ?? stopped}`);
  return [recording, now() - moments.started];
}

async function costOf(request: RunRequest, script: string, size: number): Promise<Cost> {
  let [steps, bytes] = [0, 0];
  const recorded = await median(async () => {
    const [recording, time] = await timeRecording(request);
    ({ steps, bytes } = recording);
    return time;
  });
  return { steps, bytes, recorded, plain: await median(() => plainMilliseconds(script, size)) };
}

/** The most that two other designs could gain: to index nothing, and to record nothing. */
async function floorRow(
  title: string,
  request: RunRequest,
  { recorded, plain }: Cost,
): Promise<Row> {
  const untilItEnds = async (countOnly: boolean): Promise<number> => {
    const [clocked, moments] = clockedSandbox();
    await (countOnly ? clocked.run(request) : clocked.record(request));
    return moments.finishing - moments.started;
  };
  return {
    Workload: title,
    Recorded: times(recorded / plain),
    'With no index': times((await untilItEnds(false)) / plain),
    'Only counting steps': times((await untilItEnds(true)) / plain),
  };
}

function costRow(title: string, cost: Cost, smaller: Cost | undefined): Row {
  const growth = (part: 'recorded' | 'bytes'): string =>
    smaller ? times((10 * (cost[part] / cost.steps)) / (smaller[part] / smaller.steps)) : '';
  return {
    Workload: smaller ? '' : title,
    Steps: figure(cost.steps),
    Recorded: milliseconds(cost.recorded),
    Plain: milliseconds(cost.plain),
    'Against plain': times(cost.recorded / cost.plain),
    'Bytes a step': figure(cost.bytes / cost.steps),
    'Time growth': growth('recorded'),
    'Memory growth': growth('bytes'),
  };
}

async function peerRow(
  workload: Workload,
  program: Program,
  script: string,
  largest: Cost,
): Promise<Row> {
  const ours = (1000 * largest.steps) / largest.recorded;
  const inspector = await inspectorStepsASecond(script, workload.sizes[0]);
  const interpreter = interpreterStepsASecond(workload.file, workload.sizes[2]);
  const effectful = await effectfulStepsASecond(script, workload.sizes[0], async (size) => {
    const [recording] = await timeRecording(requestFor(program, size));
    return recording.steps;
  });
  return {
    Workload: workload.title,
    'Faceup, steps/s': figure(ours),
    'Inspector, steps/s': figure(inspector),
    'Against it': times(ours / inspector),
    'js-interpreter, steps/s': interpreter ? figure(interpreter) : 'cannot run it',
    'Against that': interpreter ? times(ours / interpreter) : '',
    'Effectful, steps/s': figure(effectful),
    'Against Effectful': times(ours / effectful),
  };
}

/** What recording costs at each size, and the largest size against the peers and other designs. */
export async function benchRecording(): Promise<Row[][]> {
  const [costRows, peerRows, floorRows]: Row[][] = [[], [], []];
  for (const workload of WORKLOADS) {
    const [program, script] = [compileFile(workload.file), await bundlePlainly(workload.file)];
    const costs: Cost[] = [];
    for (const size of workload.sizes) {
      costs.push(await costOf(requestFor(program, size), script, size));
    }
    costRows.push(...costs.map((cost, n) => costRow(workload.title, cost, costs[n - 1])));
    floorRows.push(
      await floorRow(workload.title, requestFor(program, workload.sizes[2]), costs[2]),
    );
    peerRows.push(await peerRow(workload, program, script, costs[2]));
  }
  return [costRows, peerRows, floorRows];
}
