// Makes a fresh clone ready, and does nothing when it is. Needs only Node itself.
import { existsSync } from 'node:fs';
import { ensureBuild } from './build.js';
import { ensureDependencies } from './dependencies.js';
import { mendGlobalInstall, unlinkGlobalInstall } from './global-install.js';

// An installed package has no lock file, and came built. npm prepares it again when it is linked to.
if (existsSync('package-lock.json')) {
  unlinkGlobalInstall();
  ensureDependencies();
  ensureBuild();
  mendGlobalInstall();
}
