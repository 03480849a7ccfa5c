import { debuggerIn } from './support/debugger.ts';
import { button } from './support/editor.ts';
import { expectAllToMeet, expectToMeet, figureOf } from './support/moments.ts';
import { isUncovered, openLesson, settle } from './support/moments.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 360, height: 740 };
const ZOOMED = { width: 683, height: 384 };

for (const [viewport, slugs] of [
  [LAPTOP, ['cards', 'pile', 'crazy-eights']],
  [PHONE, ['cards', 'crazy-eights']],
  [ZOOMED, ['cards']],
]) {
  for (const slug of slugs) {
    test(`at ${viewport.width} px, no link in ${slug} moves or is covered, and its figure is seen`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await openLesson(page, slug);
      expect(await expectAllToMeet(page)).toBeGreaterThan(2);
    });
  }
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, reducedMotion: 'reduce' });

  test('a link in a prediction docks its figure, which steps, and goes back when dismissed', async ({
    page,
  }) => {
    await openLesson(page, 'cards');
    const prediction = page.locator('#predict-two-queens');
    await prediction.scrollIntoViewIfNeeded();
    await expect(prediction).toHaveAttribute('data-ready');
    await prediction.getByRole('radio', { name: '1', exact: true }).check();
    await button(prediction, 'Commit to my answer').click();
    const link = prediction.getByRole('link', { name: 'Just after the second add' });
    const { figure, step } = await figureOf(link);
    const { root } = debuggerIn(figure);
    const timeline = figure.getByRole('slider', { name: 'Timeline', includeHidden: true });

    await expectToMeet(link, 0.1);
    await expect(figure).toHaveAttribute('data-dock', 'bottom');
    await expectAccessible(page);
    await expect(figure.getByRole('group', { name: /^Card #/ }).first()).toBeInViewport({
      ratio: 1,
    });
    await expect(figure.getByRole('button', { name: 'Zoom in' })).toBeHidden();
    const { y } = await link.boundingBox();
    await page.keyboard.press('ArrowLeft');
    await expect(timeline).not.toHaveValue(`${step}`);
    await page.keyboard.press('Escape');
    await expect(figure).not.toHaveAttribute('data-dock');
    await expect(link).toBeFocused();

    await page.keyboard.press('Enter');
    await expect(root).toBeFocused();
    await expect(timeline).toHaveValue(`${step}`);
    await button(figure, 'Close the figure').click();
    await expect(figure).not.toHaveAttribute('data-dock');
    expect(Math.abs((await link.boundingBox()).y - y)).toBeLessThanOrEqual(1);

    await link.click();
    await expect(root).toBeFocused();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(figure).not.toHaveAttribute('data-dock');
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  });
});

test('a figure sticks above its prose, never hides the focus, and lets go when too tall', async ({
  page,
}) => {
  await page.setViewportSize(LAPTOP);
  await openLesson(page, 'war');
  const scene = page.locator('.book-scene', { has: page.locator('#debugger-tie') });
  const figure = scene.locator('.island');
  const links = scene.locator('a[data-moment]');
  await figure.scrollIntoViewIfNeeded();
  await expect(debuggerIn(figure).timeline).toBeVisible();
  await expect(figure).toHaveCSS('position', 'sticky');

  // A slow run adds a notice, which would dock the figure, so this one is recorded first.
  await expectToMeet(links.last(), 0);
  await page.keyboard.press('Escape');
  await expectToMeet(links.last(), 0);
  await expect(figure).not.toHaveAttribute('data-dock');
  expect((await figure.boundingBox()).y).toBe(8);
  expect(await isUncovered(links.first())).toBe(false);

  await links.last().focus();
  for (const link of (await links.all()).reverse().slice(1)) {
    await page.keyboard.press('Shift+Tab');
    await settle(page);
    await expect(link).toBeFocused();
    expect(await isUncovered(link)).toBe(true);
  }

  await expectToMeet(links.last(), 0);
  await page.keyboard.press('ArrowLeft');
  await figure.evaluate((figure) => (figure.style.minHeight = '700px'));
  await expect(figure).toHaveCSS('position', 'static');
  expect(Math.abs((await figure.boundingBox()).y - 8)).toBeLessThanOrEqual(1);
});
