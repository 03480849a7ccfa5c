import * as fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { isRelease, RELEASE_FILE } from '#lib/site/offline/release.ts';
import { InputError, quote } from '#lib/text/input-error.ts';

/** The files of an earlier build in a folder. Throws if it holds other things and no site. */
export function earlierFiles(folder: string): string[] {
  const refuse = (cause: string): Error =>
    new InputError(`${quote(folder)} ${cause}. Name another folder with --out.`);
  if (!fs.existsSync(folder)) return [];
  if (!fs.statSync(folder).isDirectory()) throw refuse('is a file');
  if (fs.readdirSync(folder).every((name) => name.startsWith('.'))) return [];
  let release: unknown;
  try {
    release = JSON.parse(fs.readFileSync(join(folder, RELEASE_FILE), 'utf8'));
  } catch {
    // It is refused below.
  }
  if (!isRelease(release)) throw refuse('holds files, and no built site');
  return release.files
    .map(({ path }) => join(folder, path.replace(/(?<=^|\/)$/, 'index.html')))
    .filter((file) => file.startsWith(folder + sep));
}

/** Puts a site in the place of an earlier one. Anything else there stays, such as `.git` or `CNAME`. */
export function replaceSite(built: string, folder: string): void {
  for (const file of earlierFiles(folder)) {
    fs.rmSync(file, { force: true });
    const isEmpty = (parent: string): boolean =>
      fs.existsSync(parent) && fs.readdirSync(parent).length === 0;
    for (let parent = dirname(file); parent !== folder && isEmpty(parent); parent = dirname(parent))
      fs.rmdirSync(parent);
  }
  fs.cpSync(built, folder, { recursive: true });
}
