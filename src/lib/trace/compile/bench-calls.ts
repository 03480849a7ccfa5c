import ts from 'typescript';
import { BENCH, type BenchVisit } from '#lib/trace/bench.ts';
import { NONE } from '#lib/trace/format.ts';
import type { BenchCall } from '#lib/trace/inputs.ts';
import { MARK, type Program } from '#lib/trace/program.ts';
import { analyse } from './analyse.ts';
import { CompileError } from './compile-error.ts';
import { bareExtent } from './extent.ts';
import { declareTemporaries } from './functions.ts';
import { rewrite, type Tables } from './instrument.ts';
import { hook, instanceName, Printer } from './printer.ts';
import { refuseUnsupported } from './refusals.ts';
import { printStatements } from './statements.ts';
import { contains, hasModifier, isFunctionWithBody, unwrap } from './syntax.ts';
import { parse, refuseEarlyErrors, transpile, transpilePlainly } from './transpile.ts';

const ENTRY_SCOPE = 0;

/** The program with one more file for each step at which calls are made. Throws a `CompileError`. */
export function withCalls(program: Program, calls: readonly BenchCall[]): Program {
  const tables: Tables = { sites: [...program.sites], scopes: [...program.scopes] };
  const files = [...program.files];
  const bench = [...new Set(calls.map(({ step }) => step))].map((step, index): BenchVisit => {
    const texts = calls.filter((call) => call.step === step).map(({ code }) => asStatement(code));
    const source = parse(index === 0 ? BENCH : `${BENCH} ${index + 1}`, texts.join('\n'));
    refuseUnfit(texts, source);
    const file = files.push({ path: source.fileName, text: source.text }) - 1;
    return { step, calls: texts.length, ...instrumentCalls(texts, source, file, tables) };
  });
  return { ...program, ...tables, files, bench, makesPromises: true };
}

/** It must end for certain, or a next call that starts with `[` would continue it. */
function asStatement(code: string): string {
  const text = code.trim();
  const last = parse(BENCH, text).statements.at(-1);
  if (!last) throw new CompileError('Type a call, such as `pile.size` or `new Pile()`.');
  const isOpen = ts.isExpressionStatement(last) || ts.isVariableStatement(last);
  const hasEnded = text[last.end - 1] === ';' || (!isOpen && text[last.end - 1] === '}');
  return hasEnded ? text : `${text.slice(0, last.end)};${text.slice(last.end)}`;
}

function refuseUnfit(texts: readonly string[], source: ts.SourceFile): void {
  const used = new Set<string>();
  const declared = new Set<string>();
  for (const text of texts) {
    const alone = parse(BENCH, text);
    transpilePlainly(alone);
    const { scopes, freeNames } = analyse(alone, 0, false);
    const top = scopes.get(alone)!;
    if (top.awaits) throw new CompileError('The Bench cannot `await`. Use `.then(…)` instead.');
    if (alone.statements.some(isModuleStatement)) {
      throw new CompileError(
        'The Bench needs no `import` or `export`. It knows the program’s names.',
      );
    }
    if (alone.statements.some(ts.isReturnStatement)) {
      throw new CompileError('Leave out `return`. The Bench shows what a call gives.');
    }
    for (const name of top.bindings.keys()) {
      if (used.has(name) || declared.has(name)) {
        throw new CompileError(`An earlier call has used the name \`${name}\`. Choose another.`);
      }
      declared.add(name);
    }
    for (const name of freeNames.keys()) used.add(name);
  }
  refuseUnsupported(source);
  // Whether a private name may be used depends on where the calls run.
  refuseEarlyErrors(source, transpilePlainly(source).replaceAll('.#', '._'));
}

function isModuleStatement(node: ts.Statement): boolean {
  const isDeclaration = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
  return (
    isDeclaration || ts.isExportAssignment(node) || hasModifier(node, ts.SyntaxKind.ExportKeyword)
  );
}

function instrumentCalls(
  texts: readonly string[],
  source: ts.SourceFile,
  file: number,
  { sites, scopes }: Tables,
): Pick<BenchVisit, 'code' | 'names'> {
  const analysis = analyse(source, scopes.length, false);
  const printer = new Printer(source, analysis, file, sites, attempting);
  const top = printer.scopeOf(source);
  for (const scope of analysis.scopes.values()) scopes.push(scope.toData(file));
  scopes[top.index] = { ...scopes[top.index], name: BENCH, parent: ENTRY_SCOPE };

  let start = 0;
  const printCall = (text: string): string => {
    const [from, to] = [start, (start += text.length + 1)];
    const own = source.statements.filter((node) => from <= node.getStart() && node.getStart() < to);
    return [hook('bench.begin'), ...own.map((node) => printAttempted(printer, node))].join(';\n');
  };
  const { text, temporaries } = printer.activation(() =>
    printer.within(top, () => texts.map(printCall).join(';\n')),
  );
  const { length: end } = source.text;
  const place = { file, line: source.text.split('\n').length, start: end, end, scope: top.index };
  const rest = sites.push({ kind: 'end', ...place, ...bareExtent(end) }) - 1;
  const frame = instanceName(top);
  const code = [
    `${declareTemporaries(temporaries)}const ${frame} = ${hook('bench.enter', top.index, `(${MARK}code) => eval(${MARK}code)`)}`,
    text,
    hook('bench.begin', NONE),
    hook('step', rest, frame),
  ].join(';\n');
  const privateNames = new Set<string>();
  contains(source, (node) => ts.isPrivateIdentifier(node) && !privateNames.add(node.text));
  const names = [...analysis.freeNames.keys(), ...privateNames].filter((name) => name !== 'this');
  return { code: transpile(source, code), names };
}

/** A throw ends its own call and no other, while what a call declares stays in reach of the next. */
function printAttempted(printer: Printer, node: ts.Statement): string {
  const text = printStatements(printer, [node]);
  const isCompound = !ts.isExpressionStatement(node) && !ts.isVariableStatement(node);
  const declares = ts.isClassDeclaration(node) || ts.isFunctionDeclaration(node);
  return isCompound && !declares ? hook('bench.attempt', `() => { ${text} }`) : text;
}

function attempting(printer: Printer, node: ts.Node): string | undefined {
  const text = rewrite(printer, node);
  if (!isWholeValue(node)) return text;
  return hook('bench.attempt', `() => (${text ?? printer.copy(node)})`);
}

function isWholeValue(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isExpressionStatement(parent)) return ts.isSourceFile(parent.parent);
  if (!ts.isVariableDeclaration(parent) || parent.initializer !== node) return false;
  // A function would lose its name, and making one cannot throw.
  return (
    ts.isSourceFile(parent.parent.parent.parent) && !isFunctionWithBody(unwrap(parent.initializer))
  );
}
