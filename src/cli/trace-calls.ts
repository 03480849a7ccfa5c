import { InputError } from '#lib/text/input-error.ts';
import { withCalls } from '#lib/trace/compile/bench-calls.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { RunRequest } from '#lib/trace/request.ts';

interface CallOptions {
  readonly at?: number;
  readonly call?: readonly string[];
}

interface MadeCall {
  readonly text: string;
  readonly value: string;
}

export function withCallsAt(request: RunRequest, { at, call = [] }: CallOptions): RunRequest {
  if (at === undefined) throw new InputError('--call needs --at, the step at which to make it.');
  try {
    const calls = call.map((code) => ({ step: at, code }));
    return { ...request, program: withCalls(request.program, calls) };
  } catch (error) {
    throw error instanceof CompileError ? new InputError(`--call: ${error.message}`) : error;
  }
}

export function callsJson({ calls, steps }: Recording, { at, call = [] }: CallOptions): MadeCall[] {
  if (calls.length === 0) {
    throw new InputError(`The run has ended by step ${at}, so no call can be made there.`);
  }
  return call.map((text, index) => {
    const result = calls.at(index);
    return { text, value: result && result.end < steps ? result.text : 'did not finish' };
  });
}

export function callsText(calls: readonly MadeCall[]): string[] {
  return ['\n', ...calls.map(({ text, value }) => `> ${text}\n${value}\n`), '\n'];
}
