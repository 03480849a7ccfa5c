import type ts from 'typescript';
import { LIMITS, SOURCE_TOO_LARGE } from '#lib/trace/limits.ts';
import type { Parted, PartSite } from '#lib/trace/parts.ts';
import { type Module, type Program, type ProgramFile, XSTATE } from '#lib/trace/program.ts';
import { CompileError } from './compile-error.ts';
import { bareExtent } from './extent.ts';
import { findImports, type ReadFile } from './imports.ts';
import { instrument, type Tables } from './instrument.ts';
import { isJson, jsonModule } from './json.ts';
import { link } from './linking.ts';
import { refuseUnsupported } from './refusals.ts';
import { globalsNamedIn, importsOfStandIn, isStandIn, withStandIns } from './stand-ins.ts';
import { findMachines } from './states.ts';
import { contains } from './syntax.ts';
import { isScript, parse, refuseEarlyErrors, transpile, transpilePlainly } from './transpile.ts';

export interface CompileOptions {
  /** Files that run plainly. They must not change objects that recorded code can see. */
  readonly unrecorded?: (path: string, text: string) => boolean;
}

const MAKES_PROMISES = /async|await|promise|import\s*\(|microtask|globalThis|self|\\u/i;

/** Compiles a file and all that it imports. Throws a `CompileError` if it cannot run. */
export function compile(entry: string, read: ReadFile, options: CompileOptions = {}): Program {
  try {
    return compileAll(entry, read, options);
  } catch (error) {
    // Firefox has an InternalError for a full stack.
    if (!/^(Range|Internal)Error$/.test((error as Error).name)) throw error;
    throw new CompileError(
      'The program is nested too deeply to compile. Split up its longest expression.',
    );
  }
}

function compileAll(entry: string, read: ReadFile, options: CompileOptions): Program {
  const tables: Tables = { sites: [], scopes: [] };
  const files: ProgramFile[] = [];
  const modules: Module[] = [];
  const sources: ts.SourceFile[] = [];
  const load = sourceLoader(read);

  const paths = new Set([entry]);
  for (const path of paths) {
    const source = load(path);
    sources.push(source);
    if (isJson(path)) {
      modules.push(jsonModule(source, path === entry));
      continue;
    }
    // A walk overflows the stack at once on a tree that would take the compiler minutes.
    contains(source, () => false);
    let code = transpilePlainly(source);
    const isRecorded = !isStandIn(path) && !options.unrecorded?.(path, source.text);
    if (isRecorded) refuseUnsupported(source);
    refuseEarlyErrors(source, code);
    const unwritten = isRecorded ? globalsNamedIn(source) : importsOfStandIn(path);
    const imports = { ...unwritten, ...findImports(source, code, read) };
    for (const next of Object.values(imports)) if (next !== XSTATE) paths.add(next);
    const topScope = tables.scopes.length;
    if (isRecorded) {
      const file = files.push({ path, text: source.text }) - 1;
      code = transpile(source, instrument(source, file, tables, path === entry));
    }
    const awaits = tables.scopes[topScope]?.awaits ?? false;
    modules.push({ path, code, imports, awaits, isScript: isScript(source) });
  }

  const linked = modules.map((module, index) => {
    const isRecorded = files.some(({ path }) => path === module.path);
    return withStandIns(
      isRecorded ? link(module, sources[index], modules) : module,
      sources[index],
    );
  });
  const recorded = sources.filter(({ fileName }) => files.some(({ path }) => path === fileName));
  const usesXstate = modules.some(({ imports }) => Object.values(imports).includes(XSTATE));
  const machine = usesXstate && files[0]?.path === entry ? findMachines(recorded, tables) : null;
  const endSite = addEndSite(files[0]?.text ?? '', tables);
  const makesPromises = paths.size > 1 || MAKES_PROMISES.test(sources[0].text) || !!machine;
  return { entry, files, modules: linked, ...tables, endSite, machine, makesPromises };
}

/** Compiles a program's recorded files again, for a run that works statements out part by part. */
export function compileParts({ entry, files, modules }: Program): Parted {
  const tables: Tables = { sites: [], scopes: [] };
  const sites = files.map((): PartSite[] => []);
  const again = (module: Module): Module => {
    const file = files.findIndex(({ path }) => path === module.path);
    if (file < 0) return module;
    const source = parse(module.path, files[file].text);
    const text = instrument(source, file, tables, module.path === entry, sites[file]);
    return withStandIns(
      link({ ...module, code: transpile(source, text) }, source, modules),
      source,
    );
  };
  return { modules: modules.map(again), sites };
}

function sourceLoader(read: ReadFile): (path: string) => ts.SourceFile {
  let bytes = 0;
  return (path) => {
    const text = read(path);
    if (text === undefined) throw new CompileError(`Cannot find the file "${path}".`);
    if (!isStandIn(path)) bytes += new TextEncoder().encode(text).length;
    if (bytes > LIMITS.sourceBytes) throw new CompileError(`${path}: ${SOURCE_TOO_LARGE}`);
    return parse(path, text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  };
}

function addEndSite(text: string, { sites }: Tables): number {
  const end = text.trimEnd().length;
  const line = text.slice(0, end).split('\n').length;
  return (
    sites.push({ kind: 'end', file: 0, line, start: end, end, scope: 0, ...bareExtent(end) }) - 1
  );
}
