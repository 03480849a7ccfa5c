import { NEEDS_FORMATTER } from '#lib/sandbox/protocol.ts';
import type { Formatter } from '#lib/trace/record/console.ts';
import type { Evaluators } from '#lib/trace/record/evaluators.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { type Platform, type Send, serve } from './serve.ts';

/** Node's formatter is large, so it is put in front of this script only for programs that need it. */
declare const faceupFormatter: Formatter | undefined;
/** Likewise, for runs with watches or the Bench's calls. */
declare const faceupEvaluators: Evaluators | undefined;

const listen = addEventListener.bind(globalThis);

function taskQueue(): Platform['nextTask'] {
  const { port1, port2 } = new MessageChannel();
  const post = port2.postMessage.bind(port2);
  let waiting: () => void;
  // An unhandled rejection is reported in a task of its own, which the second hop lets run first.
  port1.onmessage = ({ data: isFirstHop }) => (isFirstHop ? post(false) : waiting());
  return (callback) => {
    waiting = callback;
    post(true);
  };
}

/** Whatever the program does after this one is used is ignored: the page starts it again. */
function missingFormatter(post: (message: string) => void): Formatter {
  const ask = (): string => (post(NEEDS_FORMATTER), '');
  return { format: ask, inspect: ask, printTable: ask };
}

const platform: Omit<Platform, 'formatter'> = {
  evaluators: typeof faceupEvaluators === 'undefined' ? undefined : faceupEvaluators,
  nextTask: taskQueue(),
  onUncaught(callback) {
    listen('unhandledrejection', (event) => (event.preventDefault(), callback(event.reason)));
    listen('error', (event) => (event.preventDefault(), callback(event.error)));
  },
};

// The frame's policy already blocks these. Without them, a program gets a plain error at once.
const UNSUPPORTED = ['close', 'postMessage', 'Worker', 'importScripts'];
for (const name of UNSUPPORTED) {
  const refuse = function (): never {
    throw new Error(`Faceup does not support ${name}.`);
  };
  Reflect.defineProperty(globalThis, name, { value: refuse, writable: true });
}

listen(
  'message',
  ({ data, ports: [port] }: MessageEvent<RunRequest>) => {
    const post = port.postMessage.bind(port);
    const formatter =
      typeof faceupFormatter === 'undefined' ? missingFormatter(post) : faceupFormatter;
    serve(data, { ...platform, formatter }, post as Send);
  },
  { once: true },
);
