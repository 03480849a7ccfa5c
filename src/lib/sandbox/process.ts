import { fork } from 'node:child_process';
import { Sandbox } from './sandbox.ts';

/**
 * Runs each program in a process of its own, given the built `worker/process.ts`. A thread is quicker
 * to start, but one vast allocation takes its whole process down, and some built-ins cannot be stopped.
 */
export function processSandbox(script: string): Sandbox {
  return new Sandbox((request, listener) => {
    const child = fork(script, {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      execArgv: [],
    });
    let hasStarted = false;
    child.on('message', (message) => {
      hasStarted = true;
      listener.message(message);
    });
    child.on('error', (error) => listener.failed('load', error.message));
    child.on('close', () => listener.failed(hasStarted ? 'memory' : 'load', 'its process ended.'));
    child.send(request);
    return () => void child.kill('SIGKILL');
  });
}
