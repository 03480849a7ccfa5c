import ts from 'typescript';
import { STRICT } from '#lib/trace/module-code.ts';
import { CompileError, errorAt } from './compile-error.ts';
import { strictDirective } from './functions.ts';
import { withModuleFacts } from './module-facts.ts';
import { privateMember } from './names.ts';
import { isPastedScript } from './pasted.ts';
import { recent } from './recent.ts';
import { contains } from './syntax.ts';

// Older targets make the compiler rewrite class features, which it does not always get right.
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.CommonJS,
  removeComments: true,
  preserveConstEnums: true,
};

const MAY_BE_SCRIPT = /\.c?js$/;

/** The compiler's codes for `010`, `08` and `'\033'`, which only strict mode forbids. */
export const OLD_LITERALS = [1121, 1487, 1488, 1489];

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export function parse(path: string, text: string): ts.SourceFile {
  // Outside a module, `await (x)` would be read as a call.
  const setExternalModuleIndicator = MAY_BE_SCRIPT.test(path)
    ? undefined
    : (file: ts.SourceFile) => Object.assign(file, { externalModuleIndicator: true });
  const options = { languageVersion: ts.ScriptTarget.ESNext, setExternalModuleIndicator };
  const source = ts.createSourceFile(path, text, options, true);
  if (MAY_BE_SCRIPT.test(path) || !isPastedScript(source)) return source;
  return ts.createSourceFile(path, text, ts.ScriptTarget.ESNext, true, ts.ScriptKind.JS);
}

function isJavaScript(source: ts.SourceFile): boolean {
  return !!(source.flags & ts.NodeFlags.JavaScriptFile);
}

/** As in Node, JavaScript with no import or export is a CommonJS script. */
export function isScript(source: ts.SourceFile): boolean {
  return isJavaScript(source) && !ts.isExternalModule(source);
}

/** A script is not in strict mode unless it asks to be. */
export function isSloppy(source: ts.SourceFile): boolean {
  return isScript(source) && !strictDirective(source.statements);
}

/** Turns text that stands for `source` into the body of a CommonJS function. */
export function transpile(source: ts.SourceFile, text: string): string {
  return emit(source, text, false).code;
}

/** `next?.#rank` is good JavaScript that the compiler refuses, so its `#` goes through as a letter. */
const DISGUISE = 'ǁ';

function isPrivateInOptionalChain(node: ts.Node): boolean {
  return ts.isPropertyAccessChain(node) && ts.isPrivateIdentifier(node.name);
}

const emitted = recent<ts.TranspileOutput>();

function emit(
  source: ts.SourceFile,
  text: string,
  reportDiagnostics: boolean,
): { code: string; problem?: ts.Diagnostic } {
  const disguises = text.includes('?.') && contains(source, isPrivateInOptionalChain);
  const input = disguises ? text.replace(/(?<=\.\s*)#/g, DISGUISE) : text;
  const fileName = isJavaScript(source) ? 'program.js' : 'program.ts';
  const { outputText, diagnostics } = emitted(`${fileName} ${reportDiagnostics} ${input}`, () =>
    ts.transpileModule(input, {
      compilerOptions: OPTIONS,
      fileName,
      reportDiagnostics,
      transformers: { before: text.includes('import') ? [withModuleFacts] : [] },
    }),
  );
  const output = disguises ? outputText.replaceAll(DISGUISE, '#') : outputText;
  const body = output.replace(/^#!.*\n/, '').replace(/^"use strict";\s*/, '');
  const code = isSloppy(source) ? body : STRICT + body;
  const isFault = ({ file, code }: ts.Diagnostic): boolean =>
    !!file && !(isSloppy(source) && OLD_LITERALS.includes(code));
  return { code, problem: diagnostics?.find(isFault) };
}

/** The file as it would run unrecorded. Throws if it cannot be parsed. */
export function transpilePlainly(source: ts.SourceFile): string {
  const { code, problem } = emit(source, source.text, true);
  if (problem) throw syntaxError(source, problem);
  return code;
}

/** Throws for what parses, but the language forbids: `break` outside a loop, a name declared twice. */
export function refuseEarlyErrors(source: ts.SourceFile, code: string): void {
  // The compiler mends some mistakes as it copies, so a script is judged as it was written.
  const body = isScript(source) ? source.text.replace(/^#!/, '//') : code;
  const refusal = engineRefusal(body, Function) && engineRefusal(body, AsyncFunction);
  if (!refusal) return;
  const stray = undeclaredPrivateName(source);
  if (stray) {
    const message = `Syntax error: ${stray.text} is not declared in a class around this line.`;
    throw errorAt(source, stray.getStart(), message);
  }
  const place = findEarlyError(source);
  if (place) throw syntaxError(source, place);
  throw new CompileError(`Syntax error in ${source.fileName}: ${refusal}`);
}

/** To the type checker this is only a missing property. */
function undeclaredPrivateName(node: ts.Node): ts.PrivateIdentifier | undefined {
  if (!ts.isPrivateIdentifier(node)) return ts.forEachChild(node, undeclaredPrivateName);
  return privateMember(node) ? undefined : node;
}

/** Compiles the code without running it. */
function engineRefusal(code: string, constructor: FunctionConstructor): string | null {
  try {
    constructor(code);
    return null;
  } catch (error) {
    return (error as Error).message;
  }
}

/** `int rank;`, `void deal(`, `Card[] hand =`, `(int n)` */
const JAVA_DECLARATION =
  /(?:^|[(,{;]|\b(?:public|private|protected|static|final))\s*(?:int|double|boolean|char|void|[A-Z]\w*(?:<[\w, ]+>)?)(?:\[\])* [a-z]\w*\s*[=;(),:]/;
const TYPES_FOLLOW =
  ' If this line is Java, put each type after its name: `let count: number`, or `deal(to: Player): void`.';

function syntaxError(source: ts.SourceFile, problem: ts.Diagnostic): CompileError {
  const start = problem.start ?? 0;
  const message = ts.flattenDiagnosticMessageText(problem.messageText, ' ');
  const [line] = source.text.slice(source.text.lastIndexOf('\n', start) + 1).split('\n', 1);
  const hint = JAVA_DECLARATION.test(line) ? TYPES_FOLLOW : '';
  return errorAt(source, start, `Syntax error: ${message}${hint}`);
}

// The checker's codes for what the language itself forbids, outside its range for grammar.
const EARLY_ERRORS = new Set([
  2300, 2335, 2337, 2357, 2364, 2392, 2393, 2451, 2462, 2480, 2481, 2487, 2492, 2523, 2524, 2528,
  2660, 2703, 2777, 2779, 2815, 5076,
]);

/** The engine says what is wrong but not where. The type checker knows where. */
function findEarlyError(source: ts.SourceFile): ts.Diagnostic | undefined {
  const file = parse('#program.ts', source.text);
  const host: ts.CompilerHost = {
    getSourceFile: (name) => (name === file.fileName ? file : undefined),
    fileExists: (name) => name === file.fileName,
    readFile: () => undefined,
    writeFile: () => {},
    getDefaultLibFileName: () => '',
    getCurrentDirectory: () => '',
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
  const options = { target: OPTIONS.target, noLib: true, noResolve: true, types: [] };
  const problems = ts.createProgram([file.fileName], options, host).getSemanticDiagnostics(file);
  const early = problems.filter(
    ({ code }) => code < 2000 || code > 17000 || EARLY_ERRORS.has(code),
  );
  // A name declared twice is reported at both places, and the second is the one to mend.
  const [first] = early;
  return early.findLast(({ messageText }) => messageText === first.messageText);
}
