import { test as base, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

/** `tab` is a fresh Puppeteer page in Firefox. An uncaught error in it fails the test. */
export const test = base.extend({
  /** Errors that a test brings about on purpose. */
  expectedErrors: [/$^/, { option: true }],
  firefox: [
    async ({ launchOptions: { executablePath } }, use) => {
      const defaultViewport = { width: 1360, height: 900 };
      const firefox = await puppeteer.launch({
        browser: 'firefox',
        executablePath,
        defaultViewport,
      });
      await use(firefox);
      await firefox.close();
    },
    { scope: 'worker' },
  ],
  async tab({ firefox, expectedErrors }, use) {
    const context = await firefox.createBrowserContext();
    const tab = await context.newPage();
    const faults = [];
    tab.on('pageerror', (error) => faults.push(String(error)));
    await use(tab);
    await context.close();
    expect(faults.filter((fault) => !expectedErrors.test(fault))).toEqual([]);
  },
});

/** Clicks the first control in `scope` whose name starts so. */
export async function press(tab, name, scope = 'main') {
  const control = await tab.waitForFunction(
    (name, scope) =>
      [...document.querySelectorAll(`${scope} :is(button, label)`)].find(
        (each) =>
          (each.ariaLabel ?? each.textContent).trim().startsWith(name) &&
          each.checkVisibility() &&
          !each.disabled,
      ),
    {},
    name,
    scope,
  );
  await control.click();
}

/** Polls the text of everything that matches. */
export function expectText(tab, selector) {
  return expect.poll(() =>
    tab.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent).join('\n')),
  );
}

/** Replaces the text of the editor in `scope`, once the full editor has taken over. */
export async function write(tab, scope, code) {
  await tab.locator(`${scope} :is(textarea, .cm-content)`).click();
  await tab.waitForSelector(`${scope} .cm-content:focus`);
  await tab.keyboard.down('Control');
  await tab.keyboard.press('a');
  await tab.keyboard.up('Control');
  await tab.evaluate((code) => document.execCommand('insertText', false, code), code);
}
