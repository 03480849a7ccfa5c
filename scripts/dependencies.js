import { existsSync, readFileSync } from 'node:fs';
import { run } from './run.js';

function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Each locked package as `[folder, entry]`, without the project itself. */
export function lockedPackages() {
  return Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
}

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) ? readJson(manifest).version === version : optional;
}

/** Installs the locked packages, unless they are all there already. */
export function ensureDependencies() {
  if (lockedPackages().every(isInstalled)) return;
  console.error('Installing packages.');
  // The flags undo what a surrounding `npm install --global` or `npm pack --dry-run` passes down.
  run(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error ' +
      '--global=false --location=project --dry-run=false',
  );
}
