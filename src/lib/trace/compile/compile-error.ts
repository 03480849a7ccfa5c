import type ts from 'typescript';

/** Where in a program's text something is wrong. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A program that cannot run: a syntax error, a missing file, or something unsupported. */
export class CompileError extends Error {
  override readonly name = 'CompileError';

  constructor(
    message: string,
    readonly place: Place | null = null,
  ) {
    super(message);
  }
}

export function errorAt(file: ts.SourceFile, offset: number, message: string): CompileError {
  const { line, character } = file.getLineAndCharacterOfPosition(offset);
  return new CompileError(message, { file: file.fileName, line: line + 1, column: character + 1 });
}
