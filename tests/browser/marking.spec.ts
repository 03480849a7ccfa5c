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
    'second.json': /Sample Søren.*1 of 1.*Duplicate\..*Passed/,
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

test('an assignment is handed in, marked, changed, saved and sent back', async ({ page }) => {
  await openLive(page, 'progress/');
  await importProgress(page, progressFile({ code: RANK_ONLY }));
  const set = page
    .getByRole('region', { name: 'Assignments' })
    .locator('details', { hasText: 'Example: dealing' });
  await set.evaluate((details) => (details.open = true));
  await expect(set).toContainText('Left to do: 5, worth 10 of 10 points.');
  await set.getByRole('button', { name: 'Hand in' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Your name').fill('Sample One');
  const wrong = await savedFile(dialog, 'Save hand-in');
  await expect(dialog).toContainText('Not passing yet: 5 of 5.', { timeout: 60_000 });
  await expect(dialog.getByRole('listitem').first()).toContainText('3 of 5 tests');
  await expectAccessible(page);

  await openLive(page, 'marking/');
  const zip = await zipOf({
    'onesample_41_900_work.json': wrong,
    'twosample_LATE_42_901_work.json': handIn('Sample One', RIGHT),
    'threesample_43_902_work.json': wrong.subarray(0, 60),
    'Sample Four_7_assignsubmission_file/work.json': handIn('Sample Four', RIGHT),
  });
  const worksheet =
    'Identifier,Full name,Grade,Maximum grade,Last modified (grade)\nParticipant 7,Sample Four,,10.00,-\n';
  await pickFiles(page, 'Choose files', { 'submissions.zip': zip, 'Grades.csv': worksheet });
  await expect(page.getByRole('combobox', { name: 'Assignment' })).toHaveValue('dealing');
  await mark(page);
  await expect(page.getByText('Marking is finished.')).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('row', { name: 'twosample' })).toContainText(
    /1 of 10\s*Late, Other name/,
  );

  await page.getByRole('table').getByRole('button', { name: 'Sample One' }).click();
  await dialog.getByLabel('Total').pressSequentially('x');
  await dialog.getByLabel('Total').fill('');
  await dialog.getByLabel('Total').pressSequentially('15');
  await expect(dialog.getByRole('alert')).toContainText('Type a number from 0 to 10');
  await dialog.getByLabel('Total').fill('7,5');
  await dialog.getByLabel('Comment for the student').fill('Compare the suits too.');
  await dialog.getByRole('button', { name: 'Next', exact: true }).click();
  await page.keyboard.press('Escape');
  await expect(page.locator('th > button:focus')).toHaveText(/^(?!Sample One)./);
  const marking = await savedFile(page, 'Save marking');

  await openLive(page, 'marking/');
  await pickFiles(page, 'Open marking', { 'marking.json': marking });
  await expect(page.getByText('Marking is finished.')).toBeVisible({ timeout: 90_000 });
  expect(`${await savedFile(page, 'Save for Canvas')}`.split('\r\n')).toEqual([
    'Student,ID,Section,Example: dealing',
    'Points Possible,,,10',
    'onesample,41,,7.5',
    'twosample,42,,1',
    '',
  ]);
  await expect(page.getByText('threesample (Canvas 43) has no mark')).toBeVisible();
  const feedback = new Uint8Array(await savedFile(page, 'canvas-feedback-dealing.zip'));
  const [letter] = await new ZipReader(new Uint8ArrayReader(feedback)).getEntries();
  expect(letter.filename).toBe('onesample_41_900_feedback.txt');
  expect(await letter.getData(new TextWriter())).toContain('Compare the suits too.');
  expect(`${await savedFile(page, 'Save for Moodle')}`).toContain(
    'Participant 7,Sample Four,1,10.00,-',
  );
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Assignment' }).selectOption('war');
  await expect(page.getByRole('button', { name: /^Save/ })).toHaveCount(0);
});
