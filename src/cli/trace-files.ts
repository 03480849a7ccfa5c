import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { encodingNamed, type Reading, readText, textOf, whyInexact } from '#lib/text/decode.ts';
import { InputError } from '#lib/text/input-error.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { compile } from '#lib/trace/compile/compile.ts';
import { isStandIn } from '#lib/trace/compile/stand-ins.ts';
import { LIMITS, SOURCE_TOO_LARGE } from '#lib/trace/limits.ts';
import type { Program } from '#lib/trace/program.ts';
import { PACKAGE } from './package.ts';

/** In UTF-16, a source within the limit takes up to twice the room, and a byte order mark. */
const LARGEST_FILE = 2 * LIMITS.sourceBytes + 2;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission denied',
};

/** Compiles a file on disk and the files that it imports. What cannot run is bad input. */
export function compileFile(file: string, label = 'utf-8'): Program {
  const encoding = encodingNamed(label);
  const sources = new Map<string, string | undefined>();
  const readOnce = (path: string): string | undefined => {
    if (!sources.has(path)) sources.set(path, readSource(path, encoding));
    return sources.get(path);
  };
  const entry = naming(file, () => {
    if (statSync(file).isFile()) return realpathSync(file).replaceAll(sep, '/');
    throw new InputError('This is not a file. Name a .ts or .js program.');
  });
  try {
    return compile(entry, readOnce);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const { place, message } = error;
    const where = place ? `${shortPath(place.file)}:${place.line}:${place.column}: ` : '';
    throw new InputError(where + message);
  }
}

/** A program's path as someone in the working folder would write it. */
export function shortPath(path: string): string {
  const nearby = relative('.', path);
  return nearby.startsWith('..') ? path : nearby;
}

function readSource(path: string, encoding: string): string | undefined {
  if (isStandIn(path)) return readSource(join(PACKAGE, path.replace('#', 'src/')), 'utf-8');
  return naming(shortPath(path), () => {
    const found = isAbsolute(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
    if (!found?.isFile()) return undefined;
    if (found.size > LARGEST_FILE) throw new InputError(SOURCE_TOO_LARGE);
    const bytes = readFileSync(path);
    const reading = readText(bytes, encoding);
    const doubt = doubtAbout(reading, bytes);
    if (doubt) console.error(`warning: ${shortPath(path)} ${doubt}`);
    return textOf(reading);
  });
}

function doubtAbout(reading: Reading, bytes: Uint8Array): string | null {
  if (!reading.isExact) {
    const example = reading.text.includes('\0') ? 'utf-16le' : 'windows-1252 or gbk';
    return `${whyInexact(reading)} Save it as UTF-8, or name its encoding with --encoding, such as ${example}.`;
  }
  if (reading.encoding === 'utf-8') return null;
  // One flag covers every file, and they may not all have been saved alike.
  const plain = readText(bytes);
  if (!plain.isExact || plain.text === reading.text) return null;
  return `was read as ${reading.encoding}, but may be UTF-8. If so, save it with a byte order mark.`;
}

function naming<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${file}: ${error.message}`);
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read "${file}": ${REASONS[code] ?? message}.`);
  }
}
