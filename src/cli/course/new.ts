import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError, quote } from '#lib/random/input-error.ts';
import { PACKAGE } from '../package.ts';

const SCRIPTS = {
  dev: 'faceup dev',
  check: 'faceup check',
  build: 'faceup build',
  preview: 'faceup serve build',
};

/** Where this package came from, as npm noted it. A bare version would fetch from the registry. */
function sourceOfPackage(): string {
  const lock = join(PACKAGE, '../.package-lock.json');
  const packages = existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {};
  const source: string = packages['node_modules/faceup']?.resolved ?? `file:${PACKAGE}`;
  return source.startsWith('file:') ? `file:${resolve(PACKAGE, '../..', source.slice(5))}` : source;
}

export function newCourse(folder: string): void {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const taken =
    isFolder &&
    readdirSync(folder).find((name) => /^(content|(package|tsconfig)\.json)$/.test(name));
  if (isFolder === false || taken) {
    const cause = taken ? `already has ${taken}` : 'is a file';
    throw new InputError(`${quote(folder)} ${cause}. Name a new folder.`);
  }
  cpSync(join(PACKAGE, 'scripts/course-template'), folder, { recursive: true });
  const name =
    basename(resolve(folder))
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'course';
  const dependencies = { faceup: sourceOfPackage() };
  const manifest = {
    name: name === 'faceup' ? 'course' : name,
    private: true,
    type: 'module',
    scripts: SCRIPTS,
    dependencies,
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(join(folder, '.gitignore'), '\nnode_modules\nbuild\n', { flag: 'a' });
  console.log(`Made a course in ${folder}. There, run "npm install", and then "npm run dev".`);
}
