import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

// The shell comes first, since it runs the tests in two thirds of the time.
const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

export function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/** `CHROME_PATH`, else a Chrome or Chromium on PATH, else undefined for Playwright's own. */
export function findBrowser() {
  return process.env.CHROME_PATH || BROWSERS.map(onPath).find(Boolean);
}

/** Installs a browser for the tests, unless there is one. */
export function ensureBrowser() {
  const browser = findBrowser();
  if (browser && existsSync(browser)) return;
  if (browser) {
    console.error(`CHROME_PATH is "${browser}", but there is no such file.`);
    process.exit(1);
  }
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    const install = 'apt-get install --yes --no-install-recommends';
    run(`apt-get update && (${install} chromium-headless-shell || ${install} chromium)`, env);
  } else {
    run('npx playwright install chromium');
  }
}
