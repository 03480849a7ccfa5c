import ts from 'typescript';
import type { Module } from '#lib/trace/program.ts';
import { CompileError, errorAt } from './compile-error.ts';

export const isJson = (path: string): boolean => path.endsWith('.json');

/** A module whose exports are a file's data. Throws a `CompileError` if it is not JSON. */
export function jsonModule(source: ts.SourceFile, isEntry: boolean): Module {
  const { fileName: path, text } = source;
  if (isEntry) throw new CompileError(`${path} is data. The file that runs must be .ts or .js.`);
  try {
    JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const offset =
      /position (\d+)/.exec(message)?.[1] ?? ts.parseConfigFileTextToJson(path, text).error?.start;
    throw errorAt(
      source,
      Math.min(Number(offset ?? 0), text.length),
      `This is not JSON: ${message}`,
    );
  }
  const code = `module.exports = JSON.parse(${JSON.stringify(text)});`;
  return { path, code, imports: {}, awaits: false };
}
