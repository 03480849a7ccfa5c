import { dirname, join, relative, sep } from 'node:path';
import type { Exhibit } from '#lib/debugger/exhibit.ts';
import { prepare } from '#lib/editor/prepare.ts';
import type { Prepared } from '#lib/editor/prepared.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { programName } from './program-name.ts';

/** A file on disk as programs name it: `#lib/…` or `content/…`. */
export function programPath(file: string): string {
  return relative('.', file)
    .split(sep)
    .join('/')
    .replace(/^src\/lib\//, '#lib/');
}

/** The `setup.ts` beside a program that has a folder of its own, or null. */
export function setupFileOf(entryFile: string): string | null {
  const file = join(dirname(entryFile), 'setup.ts');
  const hasFolder = /[\\/](main|machine)\.ts$/.test(entryFile);
  return hasFolder && readFromDisk(programPath(file)) !== undefined ? file : null;
}

/** The part of an exhibit that comes from its text alone. */
export function readExhibit(entryFile: string): Exhibit & Prepared {
  const path = programPath(entryFile);
  return { ...prepare(path, readFromDisk), name: programName(path) };
}
