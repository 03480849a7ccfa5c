import ts from 'typescript';
import type { Files } from '#lib/editor/prepared.ts';
import type { Cursor, Description, Problem, Span, Suggestion } from '#lib/editor/protocol.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import { faultsOf } from './faults.ts';
import { ROOT, serviceFor } from './project.ts';

const MOST_PROBLEMS = 100;
/** TypeScript sorts globals and keywords from this text on. */
const FAR = '15';
/** Advice about a project's set-up, which a learner has no way to follow. */
const SET_UP_ADVICE = / Do you need to (change your target|install type).*/s;

export function check(files: Files, paths: readonly string[]): Problem[] {
  const service = serviceFor(files);
  const problemsIn = (path: string): Problem[] => {
    const faults = faultsOf(service, path, files[path]);
    const { syntax } = faults;
    // What follows a syntax error is mostly its echo.
    if (syntax.length > 0) return [problemOf(syntax[0], path, 'syntax')];
    const types = faults.types().slice(0, MOST_PROBLEMS);
    const fatalLine = types.length > 0 ? refusedLine(path, files[path]) : undefined;
    return types
      .map((diagnostic) => problemOf(diagnostic, path, 'type'))
      .map((problem) => (problem.line === fatalLine ? { ...problem, kind: 'syntax' } : problem));
  };
  return paths.flatMap(problemsIn).slice(0, MOST_PROBLEMS);
}

/** Some of what the type checker reports, such as a name declared twice, stops a program running. */
function refusedLine(path: string, text: string): number | undefined {
  try {
    compile(path, (other) => (other === path ? text : other.endsWith('.json') ? '0' : ''), {
      unrecorded: () => true,
    });
    return undefined;
  } catch (error) {
    if (error instanceof CompileError) return error.place?.line;
    throw error;
  }
}

function problemOf(diagnostic: ts.Diagnostic, file: string, kind: Problem['kind']): Problem {
  const { start: from = 0, length = 0, messageText } = diagnostic;
  const { line, character } = diagnostic.file!.getLineAndCharacterOfPosition(from);
  const message = ts
    .flattenDiagnosticMessageText(messageText, '\n')
    .replace(SET_UP_ADVICE, ' A program here has the language, a console and timers.')
    .replaceAll(ROOT, '');
  return { kind, message, file, line: line + 1, column: character + 1, from, to: from + length };
}

export function describe({ files, file, offset }: Cursor): (Description & Span) | null {
  const info = serviceFor(files).getQuickInfoAtPosition(ROOT + file, offset);
  if (!info) return null;
  return { ...descriptionOf(info), from: info.textSpan.start, to: ts.textSpanEnd(info.textSpan) };
}

export function suggest({ files, file, offset }: Cursor): Suggestion[] {
  const found = serviceFor(files).getCompletionsAtPosition(ROOT + file, offset, {});
  return (found?.entries ?? [])
    .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
    .map(({ name, kind, sortText }) => ({ name, kind, isNear: sortText < FAR }));
}

export function explain({ files, file, offset }: Cursor, name: string): Description | null {
  const service = serviceFor(files);
  const details = service.getCompletionEntryDetails(
    ROOT + file,
    offset,
    name,
    {},
    undefined,
    {},
    undefined,
  );
  return details && details.kind !== ts.ScriptElementKind.keyword ? descriptionOf(details) : null;
}

function descriptionOf(info: ts.QuickInfo | ts.CompletionEntryDetails): Description {
  return {
    signature: ts.displayPartsToString(info.displayParts).replaceAll(ROOT, ''),
    documentation: ts.displayPartsToString(info.documentation),
  };
}
