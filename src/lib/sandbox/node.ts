import { Worker } from 'node:worker_threads';
import { Sandbox } from './sandbox.ts';

const RESOURCE_LIMITS = {
  maxOldGenerationSizeMb: 2048,
  maxYoungGenerationSizeMb: 128,
  stackSizeMb: 4,
};

/**
 * Runs programs in Node's worker threads, given the bundle of `worker/node.ts`.
 * The limits hold, but nothing is walled off: this is for one's own files.
 */
export function nodeSandbox(workerScript: string): Sandbox {
  return new Sandbox((request, listener) => {
    const options = {
      eval: true,
      workerData: request,
      resourceLimits: RESOURCE_LIMITS,
      execArgv: [],
    };
    const worker = new Worker(workerScript, options);
    worker.on('message', listener.message);
    worker.on('error', (error: NodeJS.ErrnoException) => {
      listener.failed(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'load', error.message);
    });
    return () => void worker.terminate();
  });
}
