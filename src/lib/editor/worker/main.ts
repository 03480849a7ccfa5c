import type { Question, Reply } from '#lib/editor/protocol.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { services } from './services.ts';

function answer({ service, values }: Question): Reply {
  try {
    return { type: 'answer', value: Reflect.apply(services[service], services, values) };
  } catch (error) {
    return error instanceof CompileError
      ? { type: 'refusal', message: error.message, place: error.place }
      : { type: 'refusal', message: `The compiler cannot read this code (${error}).`, place: null };
  }
}

addEventListener('message', ({ data }) => postMessage(answer(data)));
postMessage({ type: 'ready' } satisfies Reply);
