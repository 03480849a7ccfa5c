import { readFileSync } from 'node:fs';
import { importProgress, openLive, pickFiles, progressFile, savedFile } from './support/files.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const DONE = progressFile({ code: '// Søren 王', done: true });

const region = (page, name) => page.getByRole('region', { name });
const doneRows = (page) => region(page, 'Checklist').locator('li').filter({ hasText: '· Done' });
const editorIn = (tab) => tab.getByRole('textbox', { name: /two cards equal/ });
/** The editor is a text area until the full one has loaded. */
const expectCode = (tab, code) =>
  expect.poll(() => editorIn(tab).evaluate((box) => box.value ?? box.textContent)).toBe(code);
const exported = async (page, button = 'Export progress') =>
  JSON.parse(await savedFile(page, button)).work.map(({ value }) => value);

async function type(tab, text) {
  await tab.bringToFront();
  await editorIn(tab).click();
  await expect(tab.locator('.cm-focused')).toBeVisible();
  await tab.keyboard.press('ControlOrMeta+a');
  await tab.keyboard.insertText(text);
}

test('work is exported, erased after a warning, and imported again', async ({ page }) => {
  await openLive(page, 'progress/');
  await importProgress(page, DONE);
  await openLive(page, 'progress/');
  await expect(doneRows(page)).toHaveCount(1);
  const file = await savedFile(page, 'Export progress');

  await page.getByRole('button', { name: 'Erase my progress' }).click();
  await expect(page.getByRole('alert')).toContainText('This erases all your code');
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await expect(doneRows(page)).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await pickFiles(page, 'Import progress', { 'copy.txt': Buffer.from(`\uFEFF${file}`, 'utf16le') });
  await expect(page.getByText('New to this browser: 1')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Merge' }).click();
  expect(await exported(page)).toEqual([{ code: '// Søren 王', done: true }]);
});

test('a bad file changes nothing, and what an import replaces can be restored', async ({
  page,
}) => {
  await openLive(page, 'progress/');
  await importProgress(page, progressFile({ code: 'first' }));
  for (const [file, message] of [
    [DONE.slice(0, -9), 'damaged'],
    [DONE.replace('"version":1', '"version":2'), 'A newer Faceup'],
  ]) {
    await pickFiles(page, 'Import progress', { 'bad.json': file });
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await importProgress(page, progressFile({ code: 'second' }, '2031-01-01T00:00:00Z'));
  expect(await exported(page)).toEqual([{ code: 'second' }]);
  await region(page, 'Earlier versions').getByText('Exercise:').click();
  await page.getByRole('button', { name: 'Restore' }).click();
  expect(await exported(page)).toEqual([{ code: 'first' }]);
});

test('a starter that was saved as an answer is not ticked or handed in, and yields to code', async ({
  page,
}) => {
  const code = readFileSync('content/01-dealing/01-cards/exercises/equals/starter.ts', 'utf8');
  await openLive(page, 'progress/');
  await importProgress(page, progressFile({ code, done: true }, '2031-01-01T00:00:00Z'));
  await expect(region(page, 'Hand in')).toContainText('There is nothing to hand in');
  await expect(doneRows(page)).toHaveCount(0);
  await importProgress(page, progressFile({ code: '// mine' }));
  await expect(region(page, 'Hand in')).toContainText('// mine');
});

test('a file too large for storage is imported, and discarding makes room', async ({ page }) => {
  const file = JSON.parse(DONE);
  const large = { ...file.work[0], kind: 'cell', id: 'large', value: { code: 'x\n'.repeat(3e6) } };
  await openLive(page, 'progress/');
  await importProgress(page, JSON.stringify({ ...file, work: [large, ...file.work] }));
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await page.getByRole('button', { name: 'Make room' }).click();
  await region(page, 'Storage').getByText('Cell: large').click();
  await page.getByRole('button', { name: 'Discard for good' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await exported(page)).toEqual([{ code: '// Søren 王', done: true }]);
});

test.describe(() => {
  test.use({ userAgent: 'Mozilla/5.0 AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15' });

  test('Safari is asked to keep work, and if it will not, a backup is offered', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.asked = 0;
      StorageManager.prototype.persist = async () => (window.asked++, false);
    });
    const notice = page.getByRole('complementary', { name: 'Your saved work' });
    await openLive(page, 'exercises/cards/equals/');
    await type(page, '// one');
    await expect(notice).toContainText('seven days');
    expect(await exported(page, 'Save a file')).toMatchObject([{ code: '// one' }]);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await openLive(page, 'exercises/cards/equals/');
    await type(page, '// two');
    await type(page, '// three');
    expect(await page.evaluate(() => window.asked)).toBe(1);
    await expect(notice).toBeHidden();
  });
});

test('two tabs that take turns follow each other, with no conflict', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await openLive(tab, 'exercises/cards/equals/');
  }
  await type(page, '// one');
  await expectCode(other, '// one');
  await type(other, '// two');
  await expectCode(page, '// two');
  await type(page, '// three');
  await expectCode(other, '// three');
  for (const tab of [page, other]) await expect(tab.getByRole('alert')).toHaveCount(0);
  await openLive(page, 'progress/');
  await expect(region(page, 'Earlier versions')).toContainText('There are none now.');
});

test('an exercise that has changed keeps the old code, and says so', async ({ page }) => {
  await openLive(page, 'progress/');
  await importProgress(page, progressFile({ code: '// mine', revision: 'old', done: true }));
  await page.goto('exercises/cards/equals/');
  await expect(page.getByText('This exercise has changed')).toBeVisible();
  await page.getByRole('button', { name: 'Reset' }).click();
  await page.getByRole('button', { name: 'Bring back my code' }).click();
  await expectCode(page, '// mine');
});

test('the progress page leads back to the chapter last read', async ({ page }) => {
  await openLive(page, 'lessons/cards/');
  await page.waitForFunction(() => localStorage.getItem('faceup:/:reading:last'));
  await openLive(page, 'progress/');
  await page.getByRole('link', { name: 'Continue where you left off' }).click();
  await expect(page).toHaveURL(/lessons\/cards\//);
});

test('with storage blocked, work stays in memory and can be saved as a file', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await openLive(page, 'exercises/cards/equals/');
  await type(page, '// Søren 王');
  await expect(page.getByRole('alert')).toContainText('blocks storage');
  const file = await savedFile(page, 'Save a file');
  const asking = page.waitForEvent('dialog').then((question) => question.accept());
  await openLive(page, 'progress/');
  await asking;
  await importProgress(page, file);
  await expect(region(page, 'Hand in')).toContainText('// Søren 王');
  await expectAccessible(page);
});

test('with storage full, work waits in memory until there is room', async ({ page }) => {
  await openLive(page, 'progress/');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await importProgress(page, DONE);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await page.evaluate(() => localStorage.clear());
  await page.getByLabel('Your name').fill('Sample');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await openLive(page, 'progress/');
  await expect(doneRows(page)).toHaveCount(1);
});
