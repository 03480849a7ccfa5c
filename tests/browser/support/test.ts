import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Fails on a console error, an uncaught error, or a request to anywhere but this machine. */
export const test = base.extend({
  /** Console errors that a test brings about on purpose. */
  expectedErrors: [/$^/, { option: true }],
  /** The page then fetches nothing ahead, so what it has loaded does not depend on the time taken. */
  savesData: [true, { option: true }],
  async page({ page, expectedErrors, savesData }, use) {
    await page.addInitScript((saveData) => {
      if (navigator.connection)
        Object.defineProperty(navigator.connection, 'saveData', { value: saveData });
    }, savesData);
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      const isOutside = protocol.startsWith('http') && !/^(127\.0\.0\.1|localhost)$/.test(hostname);
      if (isOutside) faults.push(`Request to ${request.url()}`);
    });
    await use(page);
    expect(faults.filter((fault) => !expectedErrors.test(fault))).toEqual([]);
  },
});

/** Runs axe on the page as it stands. The sandbox's frame is empty and lets no script in. */
export async function expectAccessible(page, skippedRules = []) {
  const axe = new AxeBuilder({ page })
    // Describing all that passed takes longer than checking it.
    .options({ resultTypes: ['violations'] })
    .disableRules(skippedRules)
    .exclude('iframe[title="Sandbox"]')
    .setLegacyMode();
  const { violations } = await axe.analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
  ).toEqual([]);
}
