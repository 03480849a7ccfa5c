// An engine's own stack trace would name the instrumented code.
import { proxyTargets } from './identity.ts';
import { defineProperty, isObject, original } from './originals.ts';

type Trace = (error: Error) => string;

const ERROR = Error.prototype;
const isPrototypeOf = original<boolean>(Object.prototype, 'isPrototypeOf');

/** Set where the engine has no hook for it, as in Firefox and WebKit. */
let byHand: Trace | null = null;

export function installStacks(trace: Trace): void {
  Error.prepareStackTrace = () => 'hooked';
  byHand = new Error().stack === 'hooked' ? null : trace;
  Error.prepareStackTrace = trace;
}

/** Does nothing unless the value is an error that the hook has missed. */
export function giveStack(value: unknown): void {
  const trace = byHand;
  if (!trace || !isObject(value) || proxyTargets.has(value) || !isPrototypeOf(ERROR, value)) return;
  // A getter, since the error's name and message may be the program's getters.
  defineProperty(value, 'stack', {
    get: () => trace(value as Error),
    set: (stack: unknown) => defineProperty(value, 'stack', { value: stack, writable: true }),
    configurable: true,
  });
}
