import { cpSync, existsSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lockedPackages } from './dependencies.js';

/**
 * During `npm install --global git+URL`, npm prepares a temporary clone with a second install,
 * which inherits `--global`. That one replaces the half-installed package with a link to the
 * clone, and the clone is then deleted. This puts a real folder back, with its dependencies.
 */
export function mendGlobalInstall() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
  const clone = realpathSync('.');
  if (!prefix || isInnerInstall || !basename(clone).startsWith('git-clone')) return;
  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/faceup');
  if (!existsSync(target) || realpathSync(target) !== clone) return;
  unlinkSync(target);
  for (const [folder, { dev }] of lockedPackages()) {
    if (!dev && existsSync(folder)) cpSync(folder, join(target, folder), { recursive: true });
  }
}
