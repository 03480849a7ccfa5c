import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import {
  button,
  fullEditor,
  openPane,
  openPlayground,
  replaceText,
  runProgram,
} from './support/editor.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const WAR = 'debug/war/?seed=1&hands=KC/2D';
const source = (name) => readFileSync(`src/lib/games/war/${name}`, 'utf8');
const LOW_WINS = source('rules.ts')
  .replace('lead > 0', 'lead < -0')
  .replace('lead < 0', 'lead > 0');

async function edit(page, name, text) {
  await page
    .getByRole('tablist', { name: 'Files' })
    .getByRole('tab', { name: new RegExp(`^${name}`) })
    .click();
  await replaceText(await fullEditor(page, 'Code'), text);
}

/** The timeline may still be that of the run before, so its end is sought until the text comes. */
async function expectAtEnd(page, pane, text) {
  await expect(async () => {
    await page.getByRole('slider', { name: 'Timeline' }).press('End');
    await expect(await openPane(page, pane)).toContainText(text, { timeout: 500 });
  }).toPass({ timeout: 60_000 });
}

test('editing War changes the game and its chart, and edits can be reset', async ({ page }) => {
  await page.goto(WAR);
  await expectAtEnd(page, 'Output', 'Player one wins');
  await button(page, 'Edit this code').click();

  await edit(page, 'rules.ts', LOW_WINS);
  await edit(page, 'machine.ts', source('machine.ts').replaceAll(/\bwon(?=[':])/g, 'victory'));
  await button(page, 'Run').click();
  await expectAtEnd(page, 'Output', 'Player two wins');
  const chart = await openPane(page, 'Statechart');
  await expect(chart.locator('[aria-current]').first()).toContainText('victory');
  await expectAccessible(page);

  await button(page, 'Reset').click();
  await button(page, 'Run').click();
  await expectAtEnd(page, 'Output', 'Player one wins');
  await button(page, 'Undo reset').click();

  await page.reload();
  await expectAtEnd(page, 'Output', 'Player one wins');
  await page.getByRole('button', { name: /^Edit this code/ }).click();
  await expect(page.getByRole('tab', { name: 'rules.ts (edited)' })).toBeVisible();
});

test('linked code waits for Run, and the table shows a pile that stores its cards otherwise', async ({
  page,
}) => {
  const inMap = source('pile.ts')
    .replace('readonly #cards: Card[] = [];', 'readonly #box = new Map([[0, [] as Card[]]]);')
    .replaceAll('.#cards', '.#box.get(0)!');
  const files = { '#lib/games/war/rules.ts': LOW_WINS, '#lib/games/war/pile.ts': inMap };
  await page.goto(`${WAR}#code=1.${deflateSync(JSON.stringify({ files })).toString('base64url')}`);
  await expect(page.getByText('This code came from a link')).toBeVisible();
  await expectAtEnd(page, 'Output', 'Player one wins');
  await button(page, 'Run').click();
  await expectAtEnd(page, 'Output', 'Player two wins');
  await expect(await openPane(page, 'Card table')).toContainText(/Player two\D*2 cards/);
});

test('Share gives the code that ran and its step, whatever the editor holds', async ({ page }) => {
  const files = { '#lib/games/war/rules.ts': LOW_WINS };
  const code = deflateSync(JSON.stringify({ files })).toString('base64url');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await page.goto(`${WAR}&step=40#code=1.${code}`);
  await expect(page.getByText('This code came from a link')).toBeVisible();
  await button(page, 'Run').click();
  await expect(page.getByText('This run is of edited code.')).toBeVisible();
  await expect(timeline).toHaveValue('40');

  await button(page, 'Back to my code').click();
  await button(page, 'Close editor').click();
  await button(page, 'Share').click();
  const link = new URL(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  expect(link.search).toBe('?seed=1&hands=KC/2D&step=40');
  const shared = inflateSync(Buffer.from(link.hash.replace('#code=1.', ''), 'base64url'));
  expect(JSON.parse(shared)).toEqual({ files });
});

test('a breakpoint follows its line, and a run that is left behind says so', async ({ page }) => {
  const program = 'let n = 1;\nn++;\nconsole.log(n);';
  const isOld = page.getByText('The panes still show an earlier run.');
  await openPlayground(page);
  await runProgram(page, program);
  const pane = await openPane(page, 'Breakpoints');
  await pane.getByRole('textbox', { name: 'Line' }).fill('2');
  await button(page, 'Add breakpoint').click();

  await runProgram(page, `let = ;\n${program}`);
  await expect(isOld).toBeVisible();
  await runProgram(page, `// One more line.\n${program}`);
  await expect(button(page, 'Remove main.ts:3')).toBeVisible();
  await expect(isOld).toBeHidden();
});
