import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { zipOf } from '../unit/marking/zips.ts';
import { importProgress, openLive, pickFiles, progressFile, savedFile } from './support/files.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const RIGHT = readFileSync('content/01-dealing/01-cards/exercises/equals/solution.ts', 'utf8');
const RANK_ONLY = RIGHT.replace('&& this.suit === other.suit', '');
const LOOPING = RIGHT.replace('return', 'while (true);\nreturn');

const handIn = (name, code, more = {}) =>
  JSON.stringify({
    format: 'faceup-hand-in',
    version: 1,
    name,
    savedAt: '2030-01-31T09:00:00Z',
    answers: [{ exercise: 'cards/equals', revision: 'old', code, done: true }],
    ...more,
  });

const mark = (page) => page.getByRole('button', { name: 'Mark', exact: true }).click();

test('a hand-in is marked among a zip of awkward files', async ({ page }) => {
  await openLive(page, 'progress/');
  await importProgress(page, progressFile({ code: RIGHT }));
  await page.getByRole('button', { name: 'Save hand-in' }).click();
  await expect(page.getByRole('alert')).toHaveText('Type your name first.');
  await page.getByLabel('Your name').fill('Sample Søren');
  const saved = await savedFile(page, 'Save hand-in');
  await page.getByText('The whole file, exactly').click();
  expect(await page.locator('details[open] pre').textContent()).toBe(`${saved}`.trimEnd());

  await openLive(page, 'marking/');
  const zip = await zipOf({
    'a/first.json': saved,
    'a/second.json': saved,
    '__MACOSX/a/._first.json': '\0\x05',
    'b/renamed.txt': Buffer.from(
      `\uFEFF${handIn('Sample 王', RANK_ONLY, { score: 1 })}`,
      'utf16le',
    ),
    'inner.zip': await zipOf({ 'formula.json': handIn('=1+1', RIGHT) }),
    'loop.json': handIn('<b>Sample</b>', LOOPING),
    'syntax.json': handIn('Sample Syntax', 'export class {{'),
    'cut.json': saved.subarray(0, 60),
    'empty.json': '',
    'newer.json': handIn('Sample Newer', RIGHT, { version: 3 }),
    'large.json': Buffer.alloc(6 * 1024 * 1024, ' '),
  });
  await pickFiles(page, 'Choose files', { 'class.zip': zip });
  await mark(page);
  await expect(page.getByText('Marking is finished.')).toBeVisible({ timeout: 90_000 });

  const expected = {
    'first.json': /Sample Søren.*1 of 1.*Passed/,
    'second.json': /Duplicate\./,
    'renamed.txt': /Sample 王.*0 of 1.*Outdated\./,
    'formula.json': /=1\+1.*1 of 1/,
    'loop.json': /<b>Sample<\/b>.*0 of 1.*Looping\./,
    'syntax.json': /Does not compile/,
    'cut.json': /Corrupt\./,
    'empty.json': /Empty\./,
    'newer.json': /Newer\./,
    'large.json': /Oversized\./,
  };
  await expect(page.getByRole('rowheader')).toHaveCount(Object.keys(expected).length);
  for (const [name, text] of Object.entries(expected)) {
    const row = page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
    await expect(row).toContainText(text);
  }
  await expect(page.getByRole('region', { name: 'by mistake' })).toContainText('rank only 1');
  await expectAccessible(page);

  const csv = `${await savedFile(page, 'Save CSV')}`;
  for (const part of ['\uFEFF"Name",', '"Sample Søren",,1,1', '"Sample 王",,0,1', `"'=1+1",,1,1`]) {
    expect(csv).toContain(part);
  }
  const feedback = new Uint8Array(await savedFile(page, 'Save all feedback'));
  const letters = await new ZipReader(new Uint8ArrayReader(feedback)).getEntries();
  const letter = letters.find(({ filename }) => filename === 'feedback-Sample-王.txt');
  expect(letters).toHaveLength(5);
  expect(await letter.getData(new TextWriter())).toContain('Given: QH QS');

  await page.getByRole('table').getByRole('button', { name: 'Sample 王' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('all four queens');
  await dialog.getByRole('button', { name: 'Open in the debugger' }).first().click();
  await expect(dialog.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await expect(dialog.getByLabel('Source', { exact: true })).toContainText(
    'this.rank === other.rank ;',
  );
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Projector' }).click();
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('button', { name: 'Projector', exact: true })).toBeVisible();
  await dialog.getByRole('button', { name: 'Previous', exact: true }).click();
  await expect(dialog).toHaveAccessibleName('Feedback for Sample Syntax');
  await expect(dialog.getByRole('slider')).toHaveCount(0);
  await page.keyboard.press('Escape');

  const asking = page.waitForEvent('dialog').then((question) => question.dismiss());
  await page.getByRole('link', { name: 'progress page' }).click({ noWaitAfter: true });
  await asking;
  await expect(page.getByRole('table')).toBeVisible();
});

test('a dropped folder is read, and marking can be cancelled', async ({ page, context }, info) => {
  const folder = info.outputPath('class');
  mkdirSync(`${folder}/nested`, { recursive: true });
  // More than a browser lists at once.
  for (let student = 0; student < 101; student++) {
    const file = handIn(`Sample ${student}`, `${RIGHT}// ${student}`);
    writeFileSync(`${folder}/nested/${student}.json`, file);
  }
  await openLive(page, 'marking/');
  const { x, y } = await page.getByText('Drop files').boundingBox();
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  const devtools = await context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x, y, data });
  }
  await expect(page.getByText('Files added: 101.')).toBeVisible();

  const chapter = page.getByRole('checkbox', { name: '1. A card is an object' });
  await expect(chapter).toBeChecked({ indeterminate: true });
  await chapter.click();
  await expect(page.getByRole('checkbox', { name: 'Make a full deck' })).toBeChecked();

  // The compiler never arrives, so marking cannot end before it is cancelled.
  await context.route('**/workers/**', () => {});
  await mark(page);
  await expect(page.getByText('Answers tested: 0 of 101')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Cancelled. Answers left to test: 101.')).toBeVisible();
});
