import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

// Each worker reads this file again, and inherits the port through the environment.
process.env.FACEUP_PORT ||= String(await freePort());
const baseURL = `http://127.0.0.1:${process.env.FACEUP_PORT}/`;

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs, not measures of speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { baseURL, launchOptions: { executablePath: findBrowser() } },
  webServer: {
    command: `node dist/faceup.js serve --port ${process.env.FACEUP_PORT}`,
    url: baseURL,
  },
});
