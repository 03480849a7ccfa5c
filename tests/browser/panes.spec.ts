import { openDebugger } from './support/debugger.ts';
import { expect, expectAccessible, test } from './support/test.ts';

/** Opens War just after player one's two of clubs has been taken to be staked. */
async function openAtStake(page) {
  const parts = await openDebugger(page, 'debug/war/?seed=1&hands=9C+2C+/+9D+5D+3D+KD');
  await parts.pane('Source').getByLabel('File', { exact: true }).selectOption('war.ts');
  const line = parts.pane('Source').locator('.line', { hasText: 'this.#pot.putOnTop(card)' });
  await line.locator('.gutter').click();
  await parts.button('Continue').click();
  await expect(parts.line).toContainText('this.#pot.putOnTop(card)');
  return parts;
}

test('picking a frame shows its variables and its line', async ({ page }) => {
  const { open, pane } = await openAtStake(page);
  await expect(pane('Variables').getByRole('listitem')).toContainText([
    /card.*2♣/,
    /n\s+0/,
    /this/,
    /hand/,
  ]);
  const frames = (await open('Call stack')).getByRole('listitem');
  await expect(frames).toContainText(['War.#stakeFrom', 'War.stake', 'stake', '(machine)']);
  await frames.nth(2).getByRole('button').click();
  await expect(pane('Source').locator('.waiting')).toContainText('context.game.stake()');
  await expect((await open('Variables')).getByRole('listitem')).toContainText(['context']);
});

test('a watch can call methods, but cannot change the run', async ({ page }) => {
  const { open, button } = await openAtStake(page);
  const watches = await open('Watches');
  for (const text of ['card.rank', 'hand.isEmpty()', 'this.#pot.takeTop()', 'nobody']) {
    await watches.getByRole('textbox').fill(text);
    await button('Add watch').click();
  }
  await expect(watches.getByRole('listitem')).toContainText([
    /card.rank\s+2/,
    'true',
    'would change the program',
    'ReferenceError',
  ]);
});

test('a field leads to the lines that change it', async ({ page }) => {
  const { pane, button, line, status } = await openAtStake(page);
  await button('Parts of this').click();
  await pane('Variables').getByRole('button', { name: '#round', exact: true }).click();
  await button('Previous change').click();
  await expect(line).toContainText('this.#round++');
  await button('Next change').click();
  await expect(status).toHaveText('this.#round does not change after this step.');
});

test('a card lists its moves, and each leads to its line', async ({ page }) => {
  const { pane, button, line } = await openAtStake(page);
  await button('List cards').click();
  await pane('Card table')
    .getByRole('button', { name: /two of clubs/ })
    .click();
  await pane('Ask the card').getByRole('listitem').last().getByRole('button').click();
  await expect(line).toContainText(/putOnTop|#cards\./);
});

test('axe finds nothing in any pane', async ({ page }) => {
  const { root } = await openAtStake(page);
  const [left, right] = await root.getByRole('tablist').all();
  for (let index = 0; index < (await right.getByRole('tab').count()); index++) {
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    await left
      .getByRole('tab')
      .nth(index % 4)
      .click();
    await right.getByRole('tab').nth(index).click();
    await expect(root.getByRole('tabpanel').filter({ hasText: /\S/ })).toHaveCount(4);
    await expectAccessible(page);
  }
});

test('at 360 px there is one pane above the source, and nothing sticks out', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { root, open, button } = await openDebugger(page, 'debug/war/?seed=7');
  await expect(root.getByRole('tabpanel')).toHaveCount(2);
  await expect(button('Step into')).toBeInViewport();
  for (const name of ['Statechart', 'Objects', 'Breakpoints']) {
    await expect(await open(name)).toContainText(/\S/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
