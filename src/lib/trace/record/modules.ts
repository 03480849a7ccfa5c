import { MARK, type Module, type Program, XSTATE } from '#lib/trace/program.ts';
import { xstate } from './logging-xstate.ts';
import type { Hooks } from './hooks.ts';
import { apply } from './originals.ts';

type Exports = Record<string, unknown>;

/** Loads a program's CommonJS modules. */
export class Modules {
  readonly #loaded = new Map<string, { exports: Exports }>();
  readonly #thrown = new Map<string, unknown>();
  /** Settles when an entry file with a top-level await has finished. */
  pending: Promise<unknown> | null = null;

  constructor(
    private readonly program: Program,
    private readonly hooks: Hooks,
    private readonly adapt: (code: string) => string,
  ) {}

  load(path: string): Exports {
    if (path === XSTATE) return xstate;
    const known = this.#loaded.get(path);
    if (this.#thrown.has(path)) throw this.#thrown.get(path);
    if (known) return known.exports;
    const definition = this.program.modules.find((candidate) => candidate.path === path)!;
    const module = { exports: {} };
    this.#loaded.set(path, module);
    try {
      this.#run(definition, module);
    } catch (error) {
      // As in Node, a script is run again, and a module throws the same again.
      if (definition.isScript) this.#loaded.delete(path);
      else this.#thrown.set(path, error);
      throw error;
    }
    return module.exports;
  }

  #run({ code, imports, awaits, isScript }: Module, module: { exports: Exports }): void {
    const require = (specifier: string): Exports => {
      if (Object.hasOwn(imports, specifier)) return this.load(imports[specifier]);
      return this.hooks.outside.refuse(
        `Faceup does not support importing "${specifier}" this way.`,
      );
    };
    require.main = this.#loaded.get(this.program.entry);
    // The inner function lets a program declare a `module` or `exports` of its own.
    const body = `return ${awaits ? 'async ' : ''}function () {\n${this.adapt(code)}\n};`;
    const make = Function(MARK, 'exports', 'require', 'module', body);
    const run = make(this.hooks, module.exports, require, module);
    const result: Promise<unknown> = apply(run, isScript ? module.exports : undefined, []);
    if (awaits) this.pending = result;
  }
}
