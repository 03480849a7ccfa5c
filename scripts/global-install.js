// During `npm install --global git+URL`, npm prepares a temporary clone with a second install, which
// inherits `--global`. That one replaces the half-installed package with a link to the clone, while
// the first is still unpacking dependencies into it. The clone is then prepared again, and deleted.
import { cpSync, existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lockedPackages } from './dependencies.js';

const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
const clone = realpathSync('.');
const target = join(prefix ?? '', process.platform === 'win32' ? '' : 'lib', 'node_modules/faceup');
const isInstalling = () => prefix && basename(clone).startsWith('git-clone') && existsSync(target);

/** Puts a real folder back, so that the first install stops writing into the clone. */
export function unlinkGlobalInstall() {
  if (!isInstalling() || realpathSync(target) !== clone) return;
  unlinkSync(target);
  mkdirSync(target);
}

/** Replaces the dependencies that the link tore with the clone's. */
export function mendGlobalInstall() {
  if (isInnerInstall || !isInstalling() || existsSync(join(target, 'package.json'))) return;
  rmSync(join(target, 'node_modules'), { recursive: true, force: true });
  for (const [folder, { dev }] of lockedPackages()) {
    if (!dev && existsSync(folder)) cpSync(folder, join(target, folder), { recursive: true });
  }
}
