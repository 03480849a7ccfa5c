import { button, openPane } from './support/editor.ts';
import { expect, test } from './support/test.ts';

async function openDebugger(page, title) {
  await page.goto('lessons/how-programs-run/');
  const island = page.locator('[id^=debugger-]', { hasText: title });
  const id = await island.getAttribute('id');
  await island.scrollIntoViewIfNeeded();
  await expect(button(page.locator(`#${id}`), 'Step into')).toBeVisible();
  return page.locator(`#${id}`);
}

test('the first chapter’s hunt for a bug can be followed as it is written', async ({ page }) => {
  const hunt = await openDebugger(page, 'Where did the chips go?');
  await button(await openPane(hunt, 'Variables'), 'chips').click();
  await button(hunt, 'Previous change').click();
  await expect(hunt.locator('[aria-current]')).toContainText('chips -= bets[round]');

  const watches = await openPane(hunt, 'Watches');
  await watches.getByRole('textbox').fill('bets[round]');
  await button(watches, 'Add watch').click();
  await expect(watches.getByRole('listitem')).toContainText('undefined');

  await hunt.locator('[data-number="5"]').click();
  await button(hunt, 'Continue backwards').click();
  await expect(watches.getByRole('listitem')).toContainText('1');
});

test('a lesson’s debugger tells of its error only at the end', async ({ page }) => {
  const detached = await openDebugger(page, 'A method with no object');
  await expect(detached.getByRole('alert')).toHaveCount(0);
  await button(detached, 'Step into').press('End');
  await expect(detached.getByRole('alert')).toContainText('TypeError');
});
