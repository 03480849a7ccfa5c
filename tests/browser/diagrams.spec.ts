import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { debuggerIn } from './support/debugger.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 1360, height: 860 } });

async function open(page, tab, diagram) {
  await page.goto('debug/war/?seed=7&step=2600');
  await page.getByRole('tab', { name: tab, exact: true }).click();
  return page.getByRole('group', { name: `${diagram} diagram` });
}

test('the objects can be pointed at, unfolded and asked about from the keyboard', async ({
  page,
}) => {
  const memory = await open(page, 'Objects', 'Memory');
  const game = memory.getByRole('group', { name: /^War #/ });
  await game.getByRole('button').first().focus();
  await page.keyboard.press('ArrowDown');
  await expect(memory.locator('.box.lit')).toHaveAccessibleName(/^Pile #/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Changes to #deck' })).toBeVisible();

  const hand = memory.getByRole('group', { name: /^Pile #/ }).nth(1);
  await expect(hand.getByRole('button', { name: /^#cards\[/ })).toHaveCount(7);
  await hand.getByRole('button', { name: /^Show \d+ more/ }).press('Enter');
  await expect(hand.getByRole('button', { name: /^#cards\[7\]/ })).toBeAttached();
  await expect(hand.getByRole('button').first()).toBeFocused();
  // The diagrams alone: the whole page is slow to check.
  const axe = new AxeBuilder({ page }).include('.figure').setLegacyMode();
  expect((await axe.analyze()).violations).toEqual([]);
});

test('a call leads to its step, and the diagram saves as SVG that stands alone', async ({
  page,
}) => {
  const calls = await open(page, 'Calls', 'Sequence');
  const { button, pane } = debuggerIn(page);
  while (!(await pane('Source').locator('[aria-current]').innerText()).includes('revealing')) {
    await button('Next transition').click();
  }
  await calls
    .getByRole('button', { name: /isEmpty\(\)/ })
    .first()
    .click();
  await expect(calls.getByRole('button', { name: /running now/ })).toHaveAccessibleName(/isEmpty/);

  const saved = page.waitForEvent('download');
  await page
    .getByRole('tabpanel', { name: 'Calls' })
    .getByRole('button', { name: 'Save as SVG' })
    .click();
  const svg = await readFile(await (await saved).path(), 'utf8');
  expect(svg).toContain('isEmpty()');
  expect(svg).not.toMatch(/var\(--|foreignObject/);
});

test('the statechart is whole in its pane, and folds to stay readable on a phone', async ({
  page,
}) => {
  const chart = await open(page, 'Statechart', 'States');
  const fit = () =>
    chart.evaluate((pane) => ({
      scrolls: pane.scrollWidth > pane.clientWidth || pane.scrollHeight > pane.clientHeight,
      isReadable: pane.querySelector('svg').getScreenCTM().a > 0.75,
    }));
  await expect.poll(fit).toEqual({ scrolls: false, isReadable: true });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('tab', { name: 'Statechart' }).click();
  await expect.poll(fit).toEqual({ scrolls: false, isReadable: true });
});

test('on a phone, a frame and the objects that it refers to are whole', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('lessons/cards/');
  const figure = page.locator('.island:has(+ .book-stand-in:has-text("A card that changes"))');
  await figure.scrollIntoViewIfNeeded();
  await figure.getByRole('slider', { name: 'Timeline' }).press('End');
  const diagram = figure.getByRole('group', { name: 'Memory diagram' });
  await expect(diagram).toContainText('Array #2');
  expect(await diagram.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
});

test('on a phone, a wide class diagram says that it scrolls, and can be made to fit', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('lessons/crazy-eights/');
  const figure = page.locator('.island', { hasText: 'Who holds the cards' });
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.getByText('Scroll sideways for the rest')).toBeVisible();
  await figure.getByRole('button', { name: 'Fit' }).click();
  const diagram = figure.getByRole('group', { name: 'Classes diagram' });
  await expect.poll(() => diagram.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
});

test('the timeline starts where the program’s own code does', async ({ page }) => {
  await page.goto('debug/cards/one-card/');
  const { timeline, status } = debuggerIn(page);
  await expect(status).toContainText('Nothing has run yet');
  await expect(timeline).toHaveValue(await timeline.getAttribute('min'));
});
