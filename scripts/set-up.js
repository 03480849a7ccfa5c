// Makes a fresh clone ready, and does nothing when it is. Needs only Node itself.
import { ensureBuild } from './build.js';
import { ensureDependencies } from './dependencies.js';
import { mendGlobalInstall } from './global-install.js';

ensureDependencies();
ensureBuild();
mendGlobalInstall();
