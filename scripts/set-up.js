// Makes a fresh clone ready, and does nothing when it is. Needs only Node itself.
import { ensureBrowser } from './browser.js';
import { ensureBuild } from './build.js';
import { ensureDependencies } from './dependencies.js';

ensureDependencies();
ensureBuild();
if (process.argv.includes('--browser')) ensureBrowser();
