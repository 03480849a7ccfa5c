import { readFileSync } from 'node:fs';
import { debuggerIn, openDebugger } from './support/debugger.ts';
import { button } from './support/editor.ts';
import { test } from './support/host.ts';
import { expect } from './support/test.ts';

async function share(page) {
  await button(page, 'Share').click();
  const value = (name) => page.getByRole('textbox', { name, exact: true }).inputValue();
  return { link: await value('Link'), snippet: await value('To embed in another page') };
}

/** As a browser that blocks other sites' storage does: even naming it throws. */
function blockStorage() {
  const get = () => {
    throw new DOMException('Access is denied for this document.', 'SecurityError');
  };
  if (window === top) return;
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
    Object.defineProperty(window, name, { get });
  }
}

test.beforeEach(({ page }) => page.addInitScript(blockStorage));

test('a shared debugger steps inside another site', async ({ page, host, visitOtherSite }) => {
  await openDebugger(page, `${host.url}debug/war/?seed=61&step=900`);
  const { link, snippet } = await share(page);
  expect(link).toBe(`${host.url}debug/war/?seed=61&step=900`);

  await page.setViewportSize({ width: 900, height: 800 });
  await visitOtherSite(snippet);
  const frame = page.frameLocator('iframe');
  const { timeline, button } = debuggerIn(frame);
  await expect(timeline).toHaveValue('900');
  await expect(frame.getByRole('banner')).toBeHidden();
  expect(await frame.locator('html').evaluate(({ scrollHeight }) => scrollHeight)).toBe(720);
  await button('Step into').click();
  await expect(timeline).toHaveValue('901');
  await expect(frame.getByRole('alert')).toBeHidden();
  expect(host.missed).toEqual([]);
});

test('a shared exercise is solved inside another site', async ({ page, host, visitOtherSite }) => {
  await page.goto(`${host.url}exercises/cards/equals/`);
  const { link, snippet } = await share(page);
  expect(link).toBe(`${host.url}exercises/cards/equals/`);

  await visitOtherSite(snippet);
  const frame = page.frameLocator('iframe');
  await expect(button(frame, 'Check')).toBeVisible();
  await frame.getByRole('textbox').focus();
  const solution = 'content/01-dealing/01-cards/exercises/equals/solution.ts';
  await frame.locator('.cm-content').fill(readFileSync(solution, 'utf8'));
  await button(frame, 'Check').click();
  await expect(frame.getByText('✓ Done')).toBeVisible();
  await expect(frame.getByRole('alert')).toContainText('blocks storage');
  expect(host.missed).toEqual([]);
});

test('a figure’s link shows the states that the figure does', async ({ page }) => {
  const { pane } = await openDebugger(page, '.');
  const chart = pane('Statechart');
  await expect(chart).toContainText('collecting');
  const drawn = async () => (await chart.locator('svg text').allTextContents()).toSorted();
  const states = await drawn();
  await button(page, 'More').click();
  const { link } = await share(page);
  await openDebugger(page, link.replace(/states=[^&]+/, ''));
  expect(await drawn()).not.toEqual(states);
  await openDebugger(page, link);
  await expect.poll(drawn).toEqual(states);
});
