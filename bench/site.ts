import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../scripts/browser.js';
import { serveSite } from '../src/cli/site.ts';

/** Opens one address of the built site in Chromium. Run it from the project's root. */
export async function onSite<Result>(
  address: string,
  action: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const server = createServer(serveSite('build')).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const page = await browser.newPage();
    const { port } = server.address() as AddressInfo;
    await page.goto(`http://127.0.0.1:${port}/${address}`, { waitUntil: 'networkidle' });
    return await action(page);
  } finally {
    await browser.close();
    server.close();
  }
}
