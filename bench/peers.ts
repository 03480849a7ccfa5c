import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import Interpreter from 'js-interpreter';
import { rolldown } from 'rolldown';
import ts from 'typescript';
import { now, PEER_MILLISECONDS } from './measure.ts';
import type { Job } from './thread.ts';

/** A workload as one ordinary script, which defines `exports.main`. */
export async function bundlePlainly(file: string): Promise<string> {
  const build = await rolldown({ input: file, external: ['xstate'] });
  const { output } = await build.generate({ format: 'cjs', strict: true });
  return output[0].code;
}

/** Like a recording, each run has a fresh thread, and so a cold compiler. */
export async function inThread<Data>(entry: string, job: Data): Promise<number> {
  const options = { workerData: job, argv: process.argv.slice(2) };
  const worker = new Worker(new URL(`./${entry}.mjs`, import.meta.url), options);
  const [result] = await once(worker, 'message');
  await worker.terminate();
  return result;
}

export function plainMilliseconds(script: string, size: number): Promise<number> {
  return inThread<Job>('thread', { script, size, isStepped: false });
}

export function inspectorStepsASecond(script: string, size: number): Promise<number> {
  return inThread<Job>('thread', { script, size, isStepped: true });
}

/** Null if it cannot run the workload: it has ES5 alone, without modules, Map or Set. */
export function interpreterStepsASecond(file: string, size: number): number | null {
  const compilerOptions = { target: ts.ScriptTarget.ES5, module: ts.ModuleKind.CommonJS };
  const { outputText } = ts.transpileModule(readFileSync(file, 'utf8'), { compilerOptions });
  const interpreter = new Interpreter(`var exports = {};\n${outputText}\nmain(${size});`);
  const start = now();
  let steps = 0;
  try {
    for (let turn = 1, depth = 0; interpreter.step(); turn++) {
      const stack = interpreter.getStateStack();
      if (stack.length > depth && isStep(stack.at(-1).node, stack.at(-2)?.node)) steps++;
      depth = stack.length;
      if (turn % 10_000 === 0 && now() - start > PEER_MILLISECONDS) break;
    }
  } catch (error) {
    if ((error as Error).name === 'ReferenceError') return null;
    throw error;
  }
  return (1000 * steps) / (now() - start);
}

interface Node {
  readonly type: string;
  readonly init?: Node;
  readonly test?: Node;
}

/** A statement or a loop's test, as the recorder counts them. */
function isStep(node: Node, parent: Node | undefined): boolean {
  if (node === parent?.test) return /^(For|While|DoWhile)/.test(parent.type);
  return node !== parent?.init && /^(?!Block).*Statement$|^VariableDeclaration$/.test(node.type);
}
