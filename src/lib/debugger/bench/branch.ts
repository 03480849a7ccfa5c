import type { Run } from '#lib/debugger/state/run.ts';
import { compiler } from '#lib/editor/client.ts';
import { InputError } from '#lib/text/input-error.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { isCall } from '#lib/trace/inputs.ts';

type Plan = Pick<Run, 'request' | 'colourings'>;

/** The same run with its calls compiled in. Rejects with an `InputError` if one cannot run. */
export async function branchOf({ request, colourings }: Plan, signal: AbortSignal): Promise<Plan> {
  try {
    const calls = request.inputs!.filter(isCall);
    const program = await compiler.ask('withCalls', [request.program, calls], signal);
    const added = program.files.slice(request.program.files.length);
    const coloured = added.map(({ text }) => compiler.ask('colour', [text], signal));
    return {
      request: { ...request, program },
      colourings: [...colourings, ...(await Promise.all(coloured))],
    };
  } catch (error) {
    throw error instanceof CompileError ? new InputError(error.message) : error;
  }
}
