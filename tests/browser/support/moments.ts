import { expect } from './test.ts';

export async function openLesson(page, slug) {
  await page.goto(`lessons/${slug}/`);
  await expect(page.locator('[id^=debugger-][data-ready]').first()).toBeAttached();
  await page.evaluate(() => document.fonts.ready);
}

/** Lets the page lay out what has changed, and answer that. */
export const settle = (page) =>
  page.evaluate(async () => {
    for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
  });

export async function figureOf(link) {
  const { debugger: id, step } = JSON.parse(await link.getAttribute('data-moment'));
  return { figure: link.page().locator(`#${id}`), step };
}

/**
 * Scrolls a link to a share of the window's height, or to just below a figure that is stuck there,
 * and clicks it. It is all one task, so that no figure can load in between.
 */
const follow = (link, share) =>
  link.evaluate((link, share) => {
    const top = () => link.getBoundingClientRect().top;
    scrollBy(0, top() - share * innerHeight);
    const stuck = link.closest('.book-scene')?.querySelector('.island');
    if (stuck && getComputedStyle(stuck).position === 'sticky') {
      scrollBy(0, Math.min(top() - stuck.offsetHeight - 24, 0));
    }
    link.focus({ preventScroll: true });
    const before = top();
    link.click();
    return [before, link.textContent];
  }, share);

/** Whether nothing lies over the middle of any of its lines. */
export const isUncovered = (element) =>
  element.evaluate((element) =>
    [...element.getClientRects()].every(({ x, y, width, height }) =>
      element.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
    ),
  );

/** Follows a link, and expects it to be where it was, with its figure in view at its moment. */
export async function expectToMeet(link, share) {
  const page = link.page();
  const { figure, step } = await figureOf(link);
  const [before, words] = await follow(link, share);
  await figure.evaluate(async (figure) => {
    while (!figure.querySelector('.debugger[aria-busy=false]:focus')) {
      await new Promise(requestAnimationFrame);
    }
  });
  await settle(page);
  const seen = await figure.evaluate((figure) => {
    const { top, bottom, x, width } = figure.getBoundingClientRect();
    const isOnTop = (y) => figure.contains(document.elementFromPoint(x + width / 2, y));
    return {
      step: Number(figure.querySelector('[aria-label=Timeline]').value),
      isInView: isOnTop(top + 10) && isOnTop(bottom - 10),
      hasRoom: bottom - top >= Math.min(200, innerHeight / 3),
    };
  });
  const moved = Math.abs((await link.boundingBox()).y - before);
  expect({ ...seen, isStill: moved <= 1, isUncovered: await isUncovered(link) }, words).toEqual({
    step,
    isInView: true,
    hasRoom: true,
    isStill: true,
    isUncovered: true,
  });
}

/** Holds every link that is on show to that law, high in the window, low, and in the middle. */
export async function expectAllToMeet(scope) {
  const links = await scope.locator('a[data-moment]').filter({ visible: true }).all();
  for (const [n, link] of links.entries()) await expectToMeet(link, [0.8, 0.1, 0.5][n % 3]);
  return links.length;
}
