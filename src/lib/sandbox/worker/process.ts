import { nodeSandbox } from '#lib/sandbox/node.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import workerScript from './node.ts?bundle';

// Unlike `exit`, this does not wait for a thread that is stuck.
const die = (): void => void process.kill(process.pid, 'SIGKILL');

process.on('disconnect', die);
process.on('message', (request: RunRequest) => {
  nodeSandbox(workerScript).spawn(request, {
    message: (message) => process.send!(message),
    failed: die,
  });
});
