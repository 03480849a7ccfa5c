import { readdirSync, readFileSync } from 'node:fs';
import { openLive } from './support/files.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const FOLDERS = {
  dealing: '01-dealing/04-dealing-project',
  war: '02-pile-and-war/08-war-project',
  solitaire: '03-solitaire/11-solitaire-project',
};

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name, exact: true });

async function openDesign(page, name, design, change = (text) => text) {
  const folder = `content/${FOLDERS[name]}/projects/${name}/${design}`;
  const files = readdirSync(folder).map((file) => {
    const text = readFileSync(`${folder}/${file}`, 'utf8').replaceAll('../given/', './given/');
    return { name: file, mimeType: 'text/plain', buffer: Buffer.from(change(text)) };
  });
  await page.locator('input[type=file]').setInputFiles(files);
  await expect(tab(page, 'Classes')).toHaveAttribute('aria-selected', 'true');
}

async function start(page, name) {
  await page.goto(`lessons/${name}-project/`);
  const island = page.locator(`#project-${name}`);
  await island.scrollIntoViewIfNeeded();
  await expect(island).toHaveAttribute('data-ready');
  await button(island, 'Start the project').click();
}

async function pass(page, milestone) {
  await tab(page, 'Task').click();
  await page.getByRole('button', { name: milestone }).click();
  await button(page, 'Check').click();
  await expect(page.getByText(new RegExp(`${milestone}: .* pass`))).toBeVisible();
}

test('a project is built, advised on, changed, handed in and marked', async ({ page }, info) => {
  await start(page, 'dealing');
  await page.locator('.cm-content').click();
  await page.keyboard.insertText(
    'class Shoe {}\nexport function printDeck() { console.log("AC"); }\n',
  );
  await tab(page, 'Classes').click();
  await expect(page.getByRole('tabpanel', { name: 'Classes' })).toContainText('Shoe');
  await button(page, 'Check').click();
  await expect(page.getByText('Milestone 1: 2 of 2 tests failed.')).toBeVisible();
  await button(page, 'Open in the debugger').click();
  await expect(page.locator('[aria-current]', { hasText: 'console.log("AC")' })).toBeVisible();

  const leaking = (text) =>
    text
      .replace('take(card: Card)', 'cards(): Card[] { return this.#hand; }\n  take(card: Card)')
      .replace('player.take(', 'player.cards().push(');
  await openDesign(page, 'dealing', 'model', (text) =>
    leaking(text).replace('Table(players)', 'Table(4)'),
  );
  await pass(page, 'Milestone 4');
  await button(page, 'Review my design').click();
  await expect(page.getByLabel('Design advice')).toContainText(
    'the very array that is in Player.#hand',
  );
  await page.getByRole('textbox', { name: /Name each/ }).fill('A <b>Deck</b> shuffles.');
  await page.getByRole('textbox', { name: /Who can change/ }).fill('Anyone, alas.');
  await expectAccessible(page);
  await button(page, 'Show the step').click();
  await expect(page.locator('[aria-current]', { hasText: 'return this.#hand' })).toBeVisible();

  await tab(page, 'Design').click();
  await button(page, 'Go on to the change').click();
  await button(page, 'Open the request').click();
  await openDesign(page, 'dealing', 'model', leaking);
  await pass(page, 'Change 1');
  await expect(
    page
      .getByRole('row', { name: /edited/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('1 printDeal');

  await page.goto('progress/');
  await expect(page.getByText('Is done')).toBeVisible();
  await page.getByLabel('Your name').fill('Ada');
  const saving = page.waitForEvent('download');
  await button(page, 'Save hand-in').click();
  const file = info.outputPath('hand-in.json');
  await (await saving).saveAs(file);
  const { version, projects } = JSON.parse(readFileSync(file, 'utf8'));
  expect([version, projects[0].diagram.join()]).toEqual([2, expect.stringContaining('Deck')]);

  await openLive(page, 'marking/');
  await page.locator('input[type=file]').first().setInputFiles(file);
  await expect(page.getByText('Files: 1. Exercises: 1.')).toBeVisible();
  await button(page, 'Mark').click();
  await expect(page.getByRole('cell', { name: 'Passed' }).first()).toBeVisible();
  await button(page, 'Ada').first().click();
  const feedback = page.getByRole('dialog');
  await expect(feedback.getByLabel('Total')).toHaveValue('1');
  await feedback.locator('summary').first().click();
  await expect(feedback.locator('blockquote').first()).toHaveText('A <b>Deck</b> shuffles.');
  await expect(feedback).toContainText('An array gets out');
  await expect(feedback.locator('svg', { hasText: 'Player' })).toBeVisible();
});

test('a War that keeps its cards in links plays on the felt', async ({ page }) => {
  await start(page, 'war');
  await openDesign(page, 'war', 'other');
  await pass(page, 'Milestone 4');
  await button(page, 'Play on the felt').click();
  const table = page.getByRole('tabpanel', { name: 'Card table' });
  await expect(table).toContainText('Player 1 · 26');
  await expect(page.locator('.cm-content')).toBeHidden();
  await button(page, 'Next transition').click();
  await expect(table).toContainText(/Player 1 · 2[25]/);
});

test('a solitaire with two arrays to a pile is played on the felt', async ({ page }) => {
  await start(page, 'solitaire');
  await openDesign(page, 'solitaire', 'other');
  await pass(page, 'Milestone 5');
  await button(page, 'Play on the felt').click();
  const table = page.getByRole('tabpanel', { name: 'Card table' });
  await table.getByRole('button', { name: /^Stock/ }).click();
  await expect(table).toContainText('Waste · 1');
  const column = table.getByRole('button', { name: /^Column 3/ });
  await column.click();
  await expect(column).toHaveAttribute('aria-pressed', 'true');
  await table.getByRole('button', { name: /^Waste/ }).click();
  await expect(page.getByRole('status').filter({ hasText: 'No.' })).toBeVisible();
});
