import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, quote } from '#lib/text/input-error.ts';
import { PACKAGE } from '../package.ts';

const SCRIPTS = {
  dev: 'faceup dev',
  check: 'faceup check',
  build: 'faceup build',
  preview: 'faceup serve build',
  mark: 'faceup build --teachers --out teachers && faceup serve teachers',
};

/** Where this package came from, as npm noted it. A bare version would fetch from the registry. */
function sourceOfPackage(): string {
  const lock = join(PACKAGE, '../.package-lock.json');
  const packages = existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {};
  const source: string = packages['node_modules/faceup']?.resolved ?? `file:${PACKAGE}`;
  return source.startsWith('file:') ? `file:${resolve(PACKAGE, '../..', source.slice(5))}` : source;
}

function readManifest(file: string): { scripts?: object; dependencies?: object } {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    throw new InputError(`${quote(file)} cannot be read: ${(error as Error).message}`);
  }
}

/** The folder may be a project already, as it is after `npm install` of this package. */
export function newCourse(folder: string): void {
  const isFile = statSync(folder, { throwIfNoEntry: false })?.isFile();
  if (isFile || existsSync(join(folder, 'content'))) {
    throw new InputError(
      `${quote(folder)} ${isFile ? 'is a file' : 'already has content/'}. Name a new folder.`,
    );
  }
  const file = join(folder, 'package.json');
  const old = existsSync(file) ? readManifest(file) : {};
  cpSync(join(PACKAGE, 'scripts/course-template'), folder, { recursive: true, force: false });
  const scripts = { ...SCRIPTS, ...old.scripts };
  const dependencies = { faceup: sourceOfPackage(), ...old.dependencies };
  const manifest = { private: true, type: 'module', ...old, scripts, dependencies };
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(join(folder, '.gitignore'), '\nnode_modules\nbuild\nteachers\n', { flag: 'a' });
  console.log(`Made a course in ${folder}. There, run "npm install", and then "npm run dev".`);
}
