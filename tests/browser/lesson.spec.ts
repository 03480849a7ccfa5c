import { expect, expectAccessible, test } from './support/test.ts';

async function awake(page, id) {
  await page.locator(`#${id}`).scrollIntoViewIfNeeded();
  await expect(page.locator(`#${id}[data-ready]`)).toBeVisible();
  return page.locator(`#${id}`);
}

test('a wrong prediction links to the step that refutes it, and is remembered', async ({
  page,
}) => {
  await page.goto('lessons/cards/');
  const prediction = await awake(page, 'predict-two-queens');
  await expect(prediction.getByText('The misconception').first()).toBeHidden();
  await prediction.getByRole('radio', { name: '1', exact: true }).check();
  await prediction.getByRole('button', { name: 'Commit to my answer' }).click();
  await expect(prediction).toContainText('Not this time.');

  await prediction.getByRole('link', { name: 'Just after the second add' }).click();
  const running = page.locator('[id^=debugger-] [aria-current]', { hasText: 'seen.size' });
  await expect(running).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole('region', { name: 'Checklist' })).toContainText('1 of');
  await awake(page, 'predict-two-queens');
  await prediction.getByRole('button', { name: 'Try again' }).click();
  await expect(prediction.getByRole('radio').first()).toBeFocused();
});

test('an edited cell runs only when asked, and feeds a later one', async ({ page }) => {
  await page.goto('lessons/cards/');
  const cell = await awake(page, 'cell-hand');
  const card = (name) => cell.getByRole('log').getByRole('img', { name }).first();
  await expect(card('seven of clubs')).toBeVisible();
  await cell.getByRole('textbox').focus();
  await cell
    .locator('.cm-content')
    .fill("export const queen = { rank: 3, suit: 'spades' };\nconsole.log(queen);");

  await page.reload();
  await awake(page, 'cell-hand');
  await expect(cell).toContainText('The code has changed.');
  await expect(card('seven of clubs')).toBeVisible();
  await cell.getByRole('button', { name: 'Run' }).click();
  await expect(card('three of spades')).toBeVisible();

  const later = await awake(page, 'cell-twins');
  await later.getByRole('button', { name: 'Run' }).click();
  await expect(later.getByRole('alert')).toContainText('equals is not a function');

  await cell.getByRole('button', { name: 'Reset' }).click();
  await expect(card('seven of clubs')).toBeVisible();
  await cell.getByRole('button', { name: 'Open in the debugger' }).click();
  await expect(cell.getByRole('button', { name: 'Step into' })).toBeVisible();

  await page.reload();
  await awake(page, 'cell-hand');
  await cell.getByRole('button', { name: 'Undo reset' }).click();
  await expect(cell.getByRole('textbox')).toHaveValue(/rank: 3/);
});

test('the theme and the place in the course are kept', async ({ page }) => {
  await page.goto('lessons/cards/#a-whole-deck');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('a-whole-deck'));
  await page.goto('./');
  await expect(page.getByRole('link', { name: /^Continue where/ })).toHaveAttribute(
    'href',
    /lessons\/cards\/#a-whole-deck$/,
  );
  await page.getByRole('button', { name: 'Dark theme' }).click();

  // With the site's script held back, only the page's own first lines can set these.
  await page.route('**/immutable/**/*.js', () => {});
  await page.goto('./?embed=1', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('banner')).toBeHidden();
});

test('Tab stops at a debugger that has not loaded, and then enters it', async ({ page }) => {
  await page.goto('lessons/how-programs-run/');
  await expect(page.locator('[id^=debugger-][data-ready]').first()).toBeAttached();
  const far = page.locator('.island[id^=debugger-]').last();
  // Start just before it without scrolling there, as after a link far up the page.
  await far.evaluate((island) => {
    const before = document.createElement('button');
    island.before(before);
    before.focus({ preventScroll: true });
  });
  await expect(far).not.toHaveAttribute('data-ready');
  await page.keyboard.press('Tab');
  await expect(far).toBeFocused();

  await expect(far.getByRole('button', { name: 'Step into' })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(far.locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Tab');
  await expect(far).not.toHaveAttribute('tabindex');
});
