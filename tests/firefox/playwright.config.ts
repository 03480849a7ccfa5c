import { defineConfig } from '@playwright/test';
import chromium from '../../playwright.config.ts';
import { findFirefox } from './find-firefox.ts';

// Playwright drives only its own patched Firefox. Here it is the runner, and Puppeteer drives.
export default defineConfig({
  workers: 1,
  reporter: 'list',
  timeout: chromium.timeout,
  expect: chromium.expect,
  use: {
    baseURL: chromium.use.baseURL,
    browserName: 'firefox',
    launchOptions: { executablePath: findFirefox() },
  },
  webServer: { ...chromium.webServer, cwd: '../..' },
});
