import { LESSONS, PAGES } from './support/pages.ts';
import { expect, expectAccessible, test } from './support/test.ts';

// Programs, exercises and labs each have many addresses, but one page. Their parts are in the lessons.
const KINDS = /^(debug|exercises|labs)\//;
const ONE_OF_EACH = ['debug/war/?seed=7', 'exercises/cards/equals/', 'labs/shuffling/paths/'];
const OTHERS = PAGES.filter((address) => !KINDS.test(address) && !LESSONS.includes(address));

async function wakeEverything(page) {
  for (const island of await page.locator('.island').all()) {
    await island.evaluate((element) => element.scrollIntoView());
    await expect(island).toHaveAttribute('data-ready');
  }
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await page.waitForLoadState('networkidle');
}

for (const address of [...LESSONS, ...OTHERS, ...ONE_OF_EACH]) {
  test(`/${address} comes alive, fits a phone, and passes axe in both themes`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(address);
    await wakeEverything(page);
    await expectAccessible(page);

    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
}
