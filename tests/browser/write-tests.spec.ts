import { expect, expectAccessible, test } from './support/test.ts';

test('a test from the Bench joins the file as it is now, though that does not run', async ({
  page,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto('exercises/pile/test-pile/');
  await button('Open the Bench').click();
  const call = page.getByRole('textbox', { name: 'Call', exact: true });
  await call.press('Enter');
  await expect(page.getByLabel('Calls made')).toContainText('Pile #');
  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.insertText("test('half typed' }");
  await button('Save as a test').click();
  await button('Add to my-test-pile.ts').click();
  await page.locator('.cm-content').press('Control+End');
  await expect(page.locator('.cm-content')).toContainText(/half typed.*on the Bench/);
});

test('calls on the Bench become a test, whose catch opens on the wrong pile', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto('exercises/pile/test-pile/');
  await button('Open the Bench').click();
  const call = page.getByRole('textbox', { name: 'Call', exact: true });
  await expect(call).toHaveValue(/^const pile/);
  await call.press('Enter');
  for (const code of ['pile.takeTop()', 'pile.takeTop()']) {
    await call.fill(code);
    await call.press('Enter');
  }
  await expect(page.getByLabel('Calls made')).toContainText('3♣');
  await button('Save as a test').click();
  await button('Add to my-test-pile.ts').click();
  await expect(page.getByText('Your tests catch 1 of 5 mistakes')).toBeVisible();

  await button('Back to my code').click();
  await expect(page.getByText(/Hint: With one card/)).toBeVisible();
  await page.getByText('Catches a pile that keeps the card it gives').click();
  await expectAccessible(page);
  await button('Open in the debugger').click();
  await button('Step into').press('End');
  await expect(page.getByText(/expected 3♣, got 2♣/).first()).toBeVisible();
});
