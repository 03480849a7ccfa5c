import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { Mistake } from '#lib/text/mistake.ts';
import { diskPath, readFromDisk } from '#lib/sandbox/disk.ts';

/** Every path below a folder, which may be one of `#lib/`. */
export function filesBelow(folder: string): string[] {
  const names = readdirSync(diskPath(folder), { recursive: true, encoding: 'utf8' });
  return names.map((name) => `${folder}/${name.replaceAll(sep, '/')}`).sort();
}

/** An author's mistake, on the first line of a file that has this text, from where it has `after`. */
export function mistakeAt(file: string, found: string, remedy: string, after = ''): Mistake {
  const text = readFromDisk(file) ?? '';
  const line = text
    .slice(0, Math.max(text.indexOf(found, text.indexOf(after)), 0))
    .split('\n').length;
  return new Mistake(file, line, remedy);
}
