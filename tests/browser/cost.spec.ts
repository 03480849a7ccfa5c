import { gzipSync } from 'node:zlib';
import { debuggerIn } from './support/debugger.ts';
import { LESSONS } from './support/pages.ts';
import { expect, test } from './support/test.ts';

const MOST_BYTES = 150_000;

for (const address of ['', ...LESSONS]) {
  test(`/${address} loads at most 150 kB of script before its first step`, async ({ page }) => {
    const bodies = [];
    page.on('response', (response) => {
      const isFetched = response.url().startsWith('http');
      if (isFetched && /javascript/.test(response.headers()['content-type']))
        bodies.push(response.body());
    });
    await page.goto(address);
    const { root, button, step } = debuggerIn(page);
    await root.scrollIntoViewIfNeeded();
    const before = await step();
    await page.waitForLoadState('networkidle');

    const inline = await page.locator('script:not([src])').allTextContents();
    const scripts = [...(await Promise.all(bodies)), inline.join('')];
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    test.info().annotations.push({ type: 'bytes', description: String(bytes) });
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES);

    await button(before > 0 ? 'Step back' : 'Step into').click();
    expect(await step()).not.toBe(before);
  });
}
