import { readFileSync } from 'node:fs';
import { button, openPane, openPlayground } from './support/editor.ts';
import { openLive, pickFiles, progressFile, savedFile } from './support/files.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const inGbk = (text) => Buffer.from(text.replaceAll('红桃', '\xba\xec\xcc\xd2'), 'latin1');
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

async function chooseGbk(page, action) {
  const choice = page.getByRole('group', { name: /^Encoding of/ });
  await expect(choice.getByRole('alert')).toContainText('is not in the UTF-8 encoding');
  await expect(button(choice, action)).toBeDisabled();
  expect(await stored(page)).not.toContain('\uFFFD');
  await choice.getByRole('combobox').selectOption('gbk');
  await expect(choice).toContainText('红桃');
  await button(choice, action).click();
  await expect(choice).toBeHidden();
}

test('the playground asks for a file’s encoding, and then runs it exactly', async ({ page }) => {
  await openPlayground(page);
  await pickFiles(page, 'Open files', { 'old.ts': inGbk('console.log("红桃", "红桃".length);') });
  await chooseGbk(page, 'Open');
  await button(page, 'Run').click();
  await expect(await openPane(page, 'Output')).toContainText('红桃 2');
});

test('import stores nothing until the encoding is named', async ({ page }) => {
  await openLive(page, 'progress/');
  await pickFiles(page, 'Import progress', {
    'old.json': inGbk(progressFile({ code: '// 红桃' })),
  });
  await chooseGbk(page, 'Read again');
  await button(page, 'Merge').click();
  await expect.poll(() => stored(page)).toContain('// 红桃');
});

test('a hand-in is marked with a warning, which goes once its encoding is named', async ({
  page,
}) => {
  const code = readFileSync('content/01-dealing/01-cards/exercises/equals/solution.ts', 'utf8');
  const handIn = JSON.stringify({
    ...{ format: 'faceup-hand-in', version: 1, name: '红桃', savedAt: '2030-01-31T09:00:00Z' },
    answers: [{ exercise: 'cards/equals', revision: '', code: code.replace(/\P{ASCII}/gu, '') }],
  });
  await openLive(page, 'marking/');
  await pickFiles(page, 'Choose files', { 'old.json': inGbk(handIn) });
  await button(page, 'Mark').click();
  await expect(page.getByRole('row').last()).toContainText(/1 of 1.*Encoding/, { timeout: 90_000 });
  await expectAccessible(page);
  await chooseGbk(page, 'Read again');
  const csv = `${await savedFile(page, 'Save CSV')}`;
  expect(csv).toContain('"红桃",,1,1');
  expect(csv).not.toContain('Encoding');
});
