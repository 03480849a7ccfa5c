import { outside } from './outside.ts';

declare const require: { readonly main: { readonly exports: { __esModule?: true } } };

let queue: (() => void)[] = [];
let isLoading = true;

/** An ES module's top level is itself a promise job, so its ticks wait for its other jobs. */
outside.runTicks = () => {
  const mustWait = isLoading && Object.hasOwn(Object(require.main.exports), '__esModule');
  isLoading = false;
  if (mustWait || queue.length === 0) return false;
  while (queue.length > 0) {
    const due = queue;
    queue = [];
    for (const tick of due) tick();
  }
  return true;
};

export function nextTick(tick: () => void): void {
  outside.log.disturb();
  queue.push(tick);
}
