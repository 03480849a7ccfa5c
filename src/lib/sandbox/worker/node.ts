import { format, inspect } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { type Platform, serve } from './serve.ts';

const port = parentPort!;
const immediately = setImmediate;
const events = process;

const platform: Platform = {
  formatter: { format, inspect },
  nextTask: (callback) => void immediately(callback),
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
