import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { debuggerIn } from './support/debugger.ts';
import { openLive } from './support/files.ts';
import { LESSONS, PAGES } from './support/pages.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const MOST_BYTES = 200_000;

// Programs, exercises and labs each have many addresses, but one page. Their parts are in the lessons.
const KINDS = /^(lessons|debug|exercises|labs)\//;
const ONE_OF_EACH = ['debug/war/?seed=7', 'exercises/cards/equals/', 'labs/shuffling/paths/'];
// A project's page has no debugger until it is started.
const PROJECTS = LESSONS.filter((address) => address.endsWith('-project/'));
const CHAPTERS = LESSONS.filter((address) => !PROJECTS.includes(address));
const OTHERS = [...PAGES.filter((address) => !KINDS.test(address)), ...PROJECTS, ...ONE_OF_EACH];

const SAMPLE = ['lessons/cards/', 'lessons/pile/'];

// Colours come from one theme, and checking them on a long page takes most of a minute.
const isThorough = Boolean(process.env.FACEUP_THOROUGH);
const FOR_COLOURS = ['', 'lessons/cards/', 'marking/', 'progress/', 'labs/shuffling/paths/'];

test.use({ reducedMotion: 'reduce' });

async function scriptBytes(page) {
  const { paths, inline } = await page.evaluate(() => ({
    paths: performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    inline: [...document.scripts].map(({ text }) => text).join(''),
  }));
  const all = [...new Set(paths)].filter((path) => path.endsWith('.js'));
  // A condition's operands are asked for a moment after the first step, and may have come by now.
  const operands = all.findIndex((path) =>
    readFileSync(`build${path}`).includes('Working out the parts'),
  );
  const files = operands < 0 ? all : all.slice(0, operands);
  expect(files.join()).toContain('worker');
  const scripts = [inline, ...files.map((path) => readFileSync(`build${path}`))];
  return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
}

async function expectSound(page, address) {
  for (const island of await page.locator('.island').all()) {
    await island.evaluate((element) => element.scrollIntoView());
    await expect(island).toHaveAttribute('data-ready');
  }
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const checksColours = isThorough || FOR_COLOURS.includes(address);
  await expectAccessible(page, checksColours ? [] : ['color-contrast']);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  if (checksColours) await expectAccessible(page);
}

for (const address of CHAPTERS) {
  test(`/${address} steps within 200 kB of script`, async ({ page }) => {
    await page.goto(address);
    const { root, step } = debuggerIn(page);
    await root.scrollIntoViewIfNeeded();
    const before = await step();
    await expect(root.locator('[aria-busy=true]')).toHaveCount(0);
    const bytes = await scriptBytes(page);
    test.info().annotations.push({ type: 'bytes', description: String(bytes) });
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES);

    // Each figure has buttons of its own, but all take the keys.
    await root.press(before > 0 ? 'Home' : 'ArrowRight');
    expect(await step()).not.toBe(before);
  });
}

for (const address of [...CHAPTERS, ...OTHERS]) {
  const tag = CHAPTERS.includes(address) && !SAMPLE.includes(address) ? '@long' : [];
  test(`/${address} passes axe, and fits a phone`, { tag }, async ({ page }) => {
    test.slow(isThorough);
    await openLive(page, address);
    await expectSound(page, address);
  });
}
