import { expect, test } from './support/test.ts';

async function open(page, chapter, name) {
  await page.goto(`lessons/${chapter}/#bethecomputer-${name}`);
  const box = page.locator(`#bethecomputer-${name}`);
  await expect(box.locator('form')).toBeVisible();
  return box;
}

test('a question is answered by keyboard, ticked, and followed by another', async ({ page }) => {
  const box = await open(page, 'how-programs-run', 'next-dealer');
  await expect(box).not.toContainText('What happens');
  await box.getByRole('radio').first().focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  const verdict = box.locator('[data-answer]');
  await expect(verdict).toBeFocused();
  await expect(verdict).toContainText('Assigning an object makes a copy');
  const [mine, real] = await box.getByRole('list', { name: 'Memory in words' }).all();
  await expect(mine).toContainText('dealer refers to new');
  await expect(real).toContainText('dealer refers to Object #2');

  await page.reload();
  await expect(verdict).toContainText('Not this time');
  await expect(page.getByRole('listitem').filter({ hasText: 'The next dealer' })).toContainText(
    /done/i,
  );
  await box.getByRole('button', { name: 'Another one' }).press('Enter');
  await expect(box.locator('.question p')).toBeFocused();
  await expect(box.locator('.question')).not.toContainText('Line 8');
});

test('on a phone, a card is moved on the felt and a wrong end is named', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const box = await open(page, 'pile', 'two-piles');
  await box.getByLabel('The card').selectOption({ label: 'A♥, the top card of the hand' });
  await box.getByRole('button', { name: /^Pot/ }).click();
  await box.getByRole('button', { name: 'Run the step' }).click();
  await expect(box.locator('[data-answer]')).toContainText('adds a card at the other end');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
