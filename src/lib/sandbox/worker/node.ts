import { format, inspect } from 'node:util';
import { getHeapStatistics } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { LIMITS } from '#lib/trace/limits.ts';
import { printTable } from '#lib/trace/record/console-table.ts';
import { EVALUATORS } from '#lib/trace/record/evaluators.ts';
import { type Platform, serve } from './serve.ts';

const port = parentPort!;
const immediately = setImmediate;
const events = process;

const TASKS_A_TURN = 1024;
/**
 * The heap holds garbage too, so it may be over the limit. Stopping short of its own end spares the
 * long collections before that, and the second run that a lost recording needs.
 */
const FULL_HEAP = 1.5 * LIMITS.recordingBytes;

/** A turn of the event loop is slow. Node runs promise jobs between the immediates of one turn too. */
function taskQueue(): Platform['nextTask'] {
  let waiting: (() => void) | null = null;
  let queued = 0;
  const run = (): void => {
    const callback = waiting;
    waiting = null;
    queued--;
    callback?.();
  };
  return (callback) => {
    waiting = callback;
    if (queued === 0) for (; queued < TASKS_A_TURN; queued++) immediately(run);
  };
}

const platform: Platform = {
  formatter: { format, inspect, printTable },
  evaluators: EVALUATORS,
  nextTask: taskQueue(),
  isFull: () => getHeapStatistics().used_heap_size > FULL_HEAP,
  onUncaught(callback) {
    events.on('unhandledRejection', callback);
    events.on('uncaughtException', callback);
  },
};

// A program sees what it would see on the page. Node makes some globals on first use, with these.
void [performance, structuredClone, TextDecoder, URL, crypto];
for (const name of ['process', 'require', 'module', 'exports', '__filename', '__dirname']) {
  Reflect.deleteProperty(globalThis, name);
}
serve(workerData, platform, port.postMessage.bind(port));
