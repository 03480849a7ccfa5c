import type { Files } from '#lib/editor/prepared.ts';

export const MOST_FILES = 50;
const LONGEST_PATH = 200;
export const CODE_ENDING = /\.([cm]?[jt]s|json)$/;

/** A path that a program can import, and that stays inside it. */
export function isPath(path: string): boolean {
  const isPart = (part: string): boolean => /^[^\p{Cc}\\.][^\p{Cc}\\]*$/u.test(part);
  return path.length <= LONGEST_PATH && CODE_ENDING.test(path) && path.split('/').every(isPart);
}

/** For what comes from a link or from storage. */
export function areFiles(value: unknown): value is Files {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.entries(value).every(([path, text]) => isPath(path) && typeof text === 'string');
}

export function changedFiles(original: Files, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).filter(([path, text]) => text !== original[path]),
  );
}

/** The editor counts a line break as one character, so the compiler must too. */
export function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A short name for a text, to tell later whether it has changed. It is 64-bit FNV-1a. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
