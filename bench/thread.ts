import { Session } from 'node:inspector';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { now, PEER_MILLISECONDS, timed } from './measure.ts';

export interface Job {
  /** CommonJS that exports `main`. */
  readonly script: string;
  readonly size: number;
  readonly isStepped: boolean;
}

/** Every pause counts as a statement, and no variable is read: both favour the inspector. */
function stepsASecond(run: () => void): number {
  const session = new Session();
  session.connect();
  session.post('Debugger.enable');
  session.post('Debugger.setBlackboxPatterns', { patterns: ['node_modules'] });
  const start = now();
  let [pauses, elapsed] = [0, 0];
  session.on('Debugger.paused', () => {
    [pauses, elapsed] = [pauses + 1, now() - start];
    session.post(elapsed < PEER_MILLISECONDS ? 'Debugger.stepInto' : 'Debugger.disable');
  });
  Function('run', 'debugger; run();')(run);
  return (1000 * pauses) / elapsed;
}

const { script, size, isStepped }: Job = workerData;
const exported = {} as { main(size: number): void };
Function('exports', 'require', script)(exported, createRequire(import.meta.url));
const measure = isStepped ? stepsASecond : timed;
parentPort!.postMessage(measure(() => exported.main(size)));
