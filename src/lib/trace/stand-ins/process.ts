import { EventEmitter, type Listener } from './events.ts';
import { defineGlobals, keepFromWatches, outside, refuse } from './outside.ts';
import { stdin } from './stdin.ts';
import { stderr, stdout } from './streams.ts';
import { nextTick } from './ticks.ts';

const { shell, program, task } = outside.request;
const argv = ['node', program.entry.replace(/^(?!\/|\w:)/, '/'), ...(shell?.args ?? [])];
const env: Record<string, string | undefined> = { ...shell?.env };
let isExiting = false;

function hrtime([seconds, nanoseconds] = [0, 0]): [number, number] {
  const since = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(since / 1e9), since % 1e9];
}
hrtime.bigint = (): bigint => BigInt(Math.round(performance.now() * 1e6));

/** Tells the listeners, once, and gives the status. */
function leave(): number {
  if (!isExiting) {
    isExiting = true;
    process.emit('exit', process.exitCode ?? 0);
  }
  return Number(process.exitCode) & 255;
}

/** Its members are getters, so that the panes are not crowded with them. */
class Process extends EventEmitter {
  declare exitCode: number | undefined;

  /** `node`, the main file, and any arguments. */
  get argv(): string[] {
    return argv;
  }
  get env(): typeof env {
    return env;
  }
  get stdin(): typeof stdin {
    return stdin;
  }
  get stdout(): typeof stdout {
    return stdout;
  }
  get stderr(): typeof stderr {
    return stderr;
  }
  get hrtime(): typeof hrtime {
    return hrtime;
  }
  get platform(): string {
    return 'linux';
  }

  /** Ends the program at once. */
  exit(code?: number): never {
    keepFromWatches();
    if (task) outside.refuse('The code called process.exit, which would end its tests too.');
    if (code !== undefined) process.exitCode = code;
    outside.exitCode = leave();
    return outside.halt(null);
  }

  /** Calls back as soon as the running code is done, before any promise job. */
  nextTick(callback: Listener, ...values: unknown[]): void {
    if (typeof callback !== 'function') throw new TypeError('nextTick needs a function to call.');
    nextTick(() => callback(...values));
  }

  uptime(): number {
    return performance.now() / 1000;
  }

  cwd(): string {
    return shell?.env.PWD ?? '/';
  }
}

const LACKED = [
  ...['abort', 'arch', 'chdir', 'cpuUsage', 'emitWarning', 'execPath', 'kill', 'memoryUsage'],
  ...['openStdin', 'pid', 'version', 'versions'],
];
for (const name of LACKED) {
  Reflect.defineProperty(Process.prototype, name, { get: () => refuse(`\`process.${name}\``) });
}

const process: Process = new Process();
outside.beforeEnd = () => void (outside.exitCode = leave() || null);
defineGlobals({ process, global: globalThis });

export default process;
