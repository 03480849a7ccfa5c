import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { timed } from './measure.ts';

export interface EffectfulJob {
  /** CommonJS that exports `main`, instrumented by Effectful. */
  readonly script: string;
  readonly size: number;
}

type Engine = typeof import('@effectful/debugger/main');
type Main = (size: number) => void;

const require = createRequire(import.meta.url);

/** The engine reads its settings as it loads, and patches this thread's built-ins. */
function loadEngine(): Engine {
  require('@effectful/debugger/config').default.timeTravel = true;
  return require('@effectful/debugger/main');
}

/** As in a recording, xstate is not instrumented. That favours Effectful, which would do so. */
function loadMain(script: string): Main {
  const module = { id: 'workload', exports: {} as { main: Main } };
  Function('module', 'exports', 'require', script)(module, module.exports, require);
  return module.exports.main;
}

/** Stands in for the editor's side: makes the same checkpoints, but looks for no breakpoint. */
function recordingMilliseconds({ State, TimeTravel }: Engine, main: Main, size: number): number {
  const { BrkFlag, context, journal } = State;
  const stops = BrkFlag.STMT | BrkFlag.DEBUGGER_STMT | BrkFlag.EXIT;
  context.needsBreak = ({ flags }): boolean => {
    if (flags & stops) TimeTravel.checkpoint();
    return false;
  };
  TimeTravel.reset(true);
  context.enabled = context.launched = context.running = true;
  const time = timed(() => main(size));
  context.enabled = journal.enabled = false;
  if (!journal.past?.operations) throw new Error("Effectful's journal is empty.");
  return time;
}

const { script, size }: EffectfulJob = workerData;
const engine = loadEngine();
parentPort!.postMessage(recordingMilliseconds(engine, loadMain(script), size));
