import { LESSONS } from './support/pages.ts';
import { faultsOfSlides } from './support/slides.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

// An npm script cannot set a variable in a way that every shell reads.
const isThorough = process.env.FACEUP_THOROUGH || process.env.npm_lifecycle_event === 'test:slides';

for (const address of isThorough ? LESSONS : ['lessons/cards/']) {
  test(`a clicker alone reads all of ${address}, forwards and back`, async ({ page }) => {
    test.slow();
    await page.goto(`${address}?present=1`);
    expect(await faultsOfSlides(page)).toEqual([]);
  });
}
