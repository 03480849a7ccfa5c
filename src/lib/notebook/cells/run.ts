import type { Files } from '#lib/editor/prepared.ts';
import type { Sandbox } from '#lib/sandbox/sandbox.ts';
import { failureOf } from '#lib/trace/failure.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import { surrounded } from '#lib/trace/module-code.ts';
import type { Module, Program } from '#lib/trace/program.ts';
import type { CellResult } from './cell.ts';

interface Tools {
  readonly sandbox: Sandbox;
  compile(entry: string, files: Files): Program | Promise<Program>;
  /** Modules that the course's plug-ins run before every cell. */
  readonly preludes: readonly string[];
  readonly signal?: AbortSignal;
}

const BEGINS = '\0';

/** Runs a cell after all that it imports, and keeps only its own output. */
export async function runCell(path: string, files: Files, tools: Tools): Promise<CellResult> {
  const { sandbox, compile, preludes, signal } = tools;
  // Added at the end, where it moves no line.
  const program = await compile(path, {
    ...files,
    [path]: `${files[path]}\n;${preludes.map((prelude) => `import '${prelude}';`).join('')}`,
  });
  const modules = program.modules.map((module) => (module.path === path ? marked(module) : module));
  const request = { program: { ...program, modules }, maxSteps: LIMITS.mostPageSteps, seed: 1 };
  const outcome = await sandbox.run(request, { signal });
  const { output, error } = outcome;
  return {
    output: output.slice(output.indexOf(BEGINS) + 1),
    problem: failureOf(outcome, 'learner'),
    line: error?.file === path ? error.line : null,
  };
}

/** Makes a module load all its imports first, and then print where its own output begins. */
function marked(module: Module): Module {
  const imports = Object.keys(module.imports).map((name) => `require(${JSON.stringify(name)});`);
  return surrounded(module, `${imports.join('')}console.log(${JSON.stringify(BEGINS)});`);
}
