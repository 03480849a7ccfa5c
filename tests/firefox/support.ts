import { test as base, expect } from '@playwright/test';
import { openWebKit } from '../webkit/open-webkit.ts';
import { openFirefox } from './open-firefox.ts';

/** `tab` is in a fresh Firefox or WebKit. An uncaught error in it fails the test. */
export const test = base.extend({
  /** Errors that a test brings about on purpose. */
  expectedErrors: [/$^/, { option: true }],
  async tab({ browserName, launchOptions: { executablePath }, expectedErrors }, use) {
    const tab = await (browserName === 'webkit' ? openWebKit() : openFirefox(executablePath));
    await use(tab);
    expect((await tab.close()).filter((fault) => !expectedErrors.test(fault))).toEqual([]);
  },
});

export function waitFor(tab, selector) {
  const isThere = () => tab.evaluate((selector) => !!document.querySelector(selector), selector);
  return expect.poll(isThere, `Waiting for ${selector}`).toBe(true);
}

function findControl(name, selector) {
  return [...document.querySelectorAll(selector)].find(
    (each) =>
      (each.ariaLabel ?? each.textContent).trim().startsWith(name) &&
      each.checkVisibility() &&
      !each.disabled,
  );
}

/** Clicks the first control in `scope` whose name starts so, once there is one. */
export async function press(tab, name, scope = 'main', kinds = 'button, label') {
  await expect(() => tab.click(findControl, name, `${scope} :is(${kinds})`)).toPass();
}

/** Polls the text of everything that matches. */
export function expectText(tab, selector) {
  const textOf = (selector) =>
    [...document.querySelectorAll(selector)].map(({ textContent }) => textContent).join('\n');
  return expect.poll(() => tab.evaluate(textOf, selector));
}

/** Replaces the text of the editor in `scope`, once the full editor has taken over. */
export async function write(tab, scope, code) {
  await press(tab, '', scope, 'textarea, .cm-content');
  await waitFor(tab, `${scope} .cm-content:focus`);
  await tab.press('Control', 'a');
  await tab.evaluate((code) => document.execCommand('insertText', false, code), code);
}
