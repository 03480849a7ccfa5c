import type { Files } from '#lib/editor/prepared.ts';
import type { Sandbox } from '#lib/sandbox/sandbox.ts';
import { explainLimit, LIMITS } from '#lib/trace/limits.ts';
import { fileName, type Module, type Program } from '#lib/trace/program.ts';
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
  const { output, error, stopped, steps } = await sandbox.run(request, { signal });
  const own = output.slice(output.indexOf(BEGINS) + 1);
  if (!error) return { output: own, problem: stopped && explainLimit(stopped, steps), line: null };
  const place = error.file ? ` (${fileName(error.file)}, line ${error.line})` : '';
  const problem = `${error.name}: ${error.message}${place}`;
  return { output: own, problem, line: error.file === path ? error.line : null };
}

/** Makes a module load all its imports first, and then print where its own output begins. */
function marked(module: Module): Module {
  const imports = Object.keys(module.imports).map((name) => `require(${JSON.stringify(name)});`);
  const opening = `${imports.join('')}console.log(${JSON.stringify(BEGINS)});`;
  return {
    ...module,
    code: module.code.replace(/^("use strict";)?/, (strict) => strict + opening),
  };
}
