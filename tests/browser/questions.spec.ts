import { readFileSync } from 'node:fs';
import { fullEditor, replaceText } from './support/editor.ts';
import { openLive } from './support/files.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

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
  const listed = page.getByRole('listitem').filter({ hasText: 'The next dealer' });
  await expect(listed.getByRole('img')).toHaveAccessibleName('Done');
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

test('a card is moved by keyboard on a phone, judged, kept, and asked for again', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const island = await open(page, 'dealing', 'round-the-table');
  const [card, move] = ['The card', 'Its move'].map((name) =>
    island.getByRole('combobox', { name, exact: true }),
  );
  await card.press('ArrowDown');
  await card.press('ArrowDown');
  await expect(card).toHaveJSProperty('selectedIndex', 2);
  await move.press('ArrowDown');
  await button(island, 'Run the step').press('Enter');
  await expect(island).toContainText('Not this time.');
  await expectAccessible(page);

  await page.goto('glossary/');
  await open(page, 'dealing', 'round-the-table');
  await expect(island).toContainText('Not this time.');
  await button(island, 'Another one').click();
  await expect(button(island, 'Run the step')).toBeVisible();
});

test('an answer that passes can be asked about', async ({ page }) => {
  await openLive(page, 'exercises/how-programs-run/highest/');
  await page.getByRole('textbox', { name: /^Your code/ }).focus();
  const editor = await fullEditor(page, /^Your code/);
  await expect(button(page, 'Ask me about my code')).toBeHidden();
  await replaceText(
    editor,
    readFileSync('content/00-start/00-how-programs-run/exercises/highest/solution.ts', 'utf8'),
  );
  await button(page, 'Check').click();
  await button(page, 'Ask me about my code').click();
  await expect(button(page, 'Run the step')).toBeVisible();
});
