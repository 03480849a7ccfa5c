import { defineConfig } from '@playwright/test';
import chromium, { freePort } from '../../playwright.config.ts';
import { onPath } from '../../scripts/browser.js';

const missing = ['WebKitWebDriver', 'xvfb-run', 'dbus-run-session'].filter((name) => !onPath(name));
if (missing.length > 0) {
  console.error(`Not on PATH: ${missing.join(', ')}.`);
  console.error('On Debian, install webkit2gtk-driver, xvfb, xauth and dbus-x11.');
  process.exit(1);
}

const port = (process.env.FACEUP_DRIVER_PORT ||= String(await freePort()));

// Playwright drives only its own patched WebKit. Here it is the runner, and WebDriver drives.
export default defineConfig({
  testDir: '../firefox',
  workers: 1,
  reporter: 'list',
  timeout: chromium.timeout,
  expect: chromium.expect,
  use: { baseURL: chromium.use.baseURL, browserName: 'webkit' },
  webServer: [
    { ...chromium.webServer, cwd: '../..' },
    {
      command: `xvfb-run -a -s "-screen 0 1600x1200x24" dbus-run-session -- WebKitWebDriver --port=${port}`,
      url: `http://127.0.0.1:${port}/status`,
      stderr: 'ignore',
      gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
    },
  ],
});
