import { debuggerIn, openDebugger } from './support/debugger.ts';
import { button } from './support/editor.ts';
import { PAGES } from './support/pages.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const bar = (page) => page.getByRole('navigation', { name: 'Slides' });
const work = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.includes(':reading:')));

test('a verdict comes up on the slide, and Escape leaves at the same heading', async ({ page }) => {
  await page.goto('lessons/cards/');
  await page.getByRole('link', { name: 'Present' }).click();
  await expect(bar(page)).toContainText('1 /');
  await page.evaluate(() => (location.hash = 'exercise-equals'));
  await button(page, 'Check').click();
  await expect(page.getByRole('list', { name: 'Tests' })).toBeInViewport();
  await expect(page.locator('[data-shown] .news')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('End');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/lessons\/cards\/#a-whole-deck$/);
  await expect(page.getByRole('banner').first()).toBeVisible();
});

test('Projector, pressed mid-run, keeps the running line in view', async ({ page }) => {
  const { button, line } = await openDebugger(page, 'debug/war/?seed=7&step=900');
  await button('Projector').click();
  await expect(line).toHaveCSS('font-size', '24px');
  await expect(line).toBeInViewport({ ratio: 0.99 });
});

test('answers are held back, and the lecturer’s own are left alone', async ({ page }) => {
  await page.goto('lessons/cards/#predict-two-queens');
  const prediction = page.locator('#predict-two-queens[data-ready]');
  await prediction.getByRole('radio').first().check();
  await button(prediction, 'Commit to my answer').click();
  const exercise = page.locator('#exercise-equals');
  await exercise.scrollIntoViewIfNeeded();
  await exercise.getByRole('button', { name: /^Hint 1/ }).click();
  const own = await work(page);
  expect(own).toHaveLength(2);

  await page.goto('lessons/cards/?present=1#predict-two-queens');
  await expect(button(prediction, 'Reveal the answer')).toBeEnabled();
  await expect(prediction.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(prediction.getByText('The program ends with')).toBeHidden();
  await page.keyboard.press('PageDown');
  await expect(prediction.getByText('✓ What happens')).toBeVisible();
  await expectAccessible(page);

  await prediction.getByRole('link', { name: 'the set holds both' }).click();
  const { line, root, timeline, step } = debuggerIn(page);
  await expect(bar(page)).toContainText('Each new made an object, and the set holds both.');
  await expect(root).toBeFocused();
  await expect(root.getByRole('tabpanel')).toHaveCount(2);
  await expect(root).toBeInViewport({ ratio: 1 });
  const end = await step();
  await page.keyboard.press('ArrowLeft');
  await expect(timeline).toHaveValue(`${end - 1}`);
  await expect(line).toHaveCSS('font-size', '24px');
  await page.keyboard.press('.');
  await page.keyboard.press('PageDown');
  await expect(timeline).toHaveValue(`${end}`);
  await page.keyboard.press('PageDown');
  await expect(prediction).toBeVisible();

  await page.goto('lessons/cards/?present=1#exercise-equals');
  await expect(button(exercise, 'Show solution')).toBeVisible();
  await expect(exercise.getByText('One solution')).toBeHidden();
  await exercise.getByRole('button', { name: /^Hint 1/ }).click();
  await exercise.getByRole('button', { name: /^Hint 2/ }).click();
  expect(await work(page)).toEqual(own);
});

test('on paper a debugger that has not loaded is its code, and Print loads them all', async ({
  page,
}) => {
  await page.goto('lessons/cards/');
  await expect(button(page, 'Print')).toBeEnabled();
  const standIn = page.getByRole('figure', { name: 'Debugger: A card that changes' });
  await expect(standIn).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(standIn).toContainText('function strength');
  await expect(page.getByText('is on its way').filter({ visible: true })).toHaveCount(0);

  await page.emulateMedia({ media: 'screen' });
  const printed = page.evaluate(
    () =>
      new Promise((resolve) => {
        window.print = () => resolve(document.querySelectorAll('.debugger [aria-current]').length);
      }),
  );
  await button(page, 'Print').click();
  expect(await printed).toBe(await page.locator('[id^=debugger-]').count());
  await page.emulateMedia({ media: 'print' });
  await expect(standIn).toBeHidden();
  const points = await page
    .locator('.debugger .code')
    .evaluateAll((all) =>
      all.map((code) => parseFloat(getComputedStyle(code).fontSize) * code.currentCSSZoom * 0.75),
    );
  expect(Math.min(...points)).toBeGreaterThanOrEqual(9);
});

test('on paper a lab that has not been run has no empty plot', async ({ page }) => {
  await page.goto(PAGES.find((address) => /^labs\/.+\/.+/.test(address)));
  const plot = page.getByRole('group', { name: 'Plot' });
  await expect(plot).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(plot).toBeHidden();
});
