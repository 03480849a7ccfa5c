import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';

const SOURCE_FOLDERS = ['src', 'content', 'static'];
const SETTINGS = /^(package.*\.json|tsconfig\.json|.*\.config\.[jt]s)$/;
// Kept in the site's own folder, so that any other build removes it.
const STAMP = 'build/.fingerprint';

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

function fingerprint() {
  const settings = readdirSync('.').filter((name) => SETTINGS.test(name));
  const sources = SOURCE_FOLDERS.filter((folder) => existsSync(folder)).flatMap(filesIn);
  const hash = createHash('sha256');
  for (const file of [...settings, ...sources].sort()) {
    hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Builds the site and the command, unless they were built from these very files. */
export function ensureBuild() {
  const current = fingerprint();
  const isBuilt = existsSync(STAMP) && existsSync('dist/faceup.js');
  if (isBuilt && readFileSync(STAMP, 'utf8') === current) return;
  console.error('Building the course. The first time, this takes a few minutes.');
  run('npm run build --silent --global=false');
  writeFileSync(STAMP, current);
}
