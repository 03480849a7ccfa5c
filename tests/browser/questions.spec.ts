import { readFileSync } from 'node:fs';
import { fullEditor, replaceText } from './support/editor.ts';
import { openLive } from './support/files.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a card is moved by keyboard on a phone, judged, kept, and asked for again', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const open = async () => {
    await page.goto('lessons/dealing/');
    const island = page.locator('[id$="round-the-table"]');
    await island.scrollIntoViewIfNeeded();
    return island;
  };
  let island = await open();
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
  island = await open();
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
