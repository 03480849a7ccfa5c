import { debuggerIn } from './support/debugger.ts';
import { button, replaceText } from './support/editor.ts';
import { openLive } from './support/files.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });
const mark = (page, name) =>
  page.getByRole('group', { name: 'Plot' }).getByRole('button', { name });

async function run(page, status) {
  await button(page, 'Run the lab').click();
  await expect(page.getByText(status)).toBeVisible();
}

async function answer(page, exercise, code) {
  await openLive(page, `exercises/${exercise}/`);
  await page.getByRole('textbox').focus();
  await expect(page.locator('.cm-content')).toBeFocused();
  await replaceText(page.locator('.cm-content'), code);
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('// Mine.'));
}

test('a lab has a table twin, and a bar opens its own shuffle from the keyboard', async ({
  page,
}) => {
  await openLive(page, 'labs/shuffling/paths/');
  await run(page, 'Done: 27 trials.');
  await page.getByText('As a table').click();
  await expect(page.getByRole('row', { name: /^132/ })).toContainText('5 of 27');
  await expectAccessible(page);

  await mark(page, /^213/).press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(debuggerIn(page).status).toContainText('2♣ 3♣ A♣');
  await button(page, 'Close the debugger').click();
  await expect(mark(page, /^231/)).toBeFocused();

  await choose(page, 'Shuffle', 'Fisher–Yates (War)');
  await expect(page.getByRole('row', { name: /^132/ })).toContainText('1 of 6');

  await page.reload();
  const shuffle = page.getByRole('combobox', { name: 'Shuffle' });
  await expect(shuffle.locator(':checked')).toHaveText('Fisher–Yates (War)');
});

test('a learner’s shuffle is measured, and the trial on which it throws opens', async ({
  page,
}) => {
  const body = "if (pick(items.length) === 3) throw new Error('Four!');\n  items.reverse();";
  const code = `// Mine.\nexport function shuffle(items, pick) {\n  ${body}\n}\n`;
  await answer(page, 'shuffling/fair-shuffle', code);
  await openLive(page, 'labs/shuffling/paths/');
  await choose(page, 'Shuffle', 'Your shuffle');
  await run(page, 'Done: 3 trials.');
  await expect(mark(page, /^321/)).toContainText('3 of 3');

  await choose(page, 'Cards', '4');
  await expect(page.getByRole('alert')).toContainText(/Your shuffle stopped.*line 3.*Four!/);
  await button(page, 'Open that trial').click();
  await expect(debuggerIn(page).root.locator('[aria-current]', { hasText: 'Four!' })).toBeVisible();
});

test('the War lab fills as it goes, keeps what it has when cancelled, and opens an outlier', async ({
  page,
}) => {
  await openLive(page, 'labs/endless-war/lengths/');
  await choose(page, 'Games', '100,000');
  await button(page, 'The published rules').click();
  // Cancelled from inside the page, so that no machine is fast enough to finish first.
  await button(page, 'Run the lab').evaluate(async (runOrCancel) => {
    runOrCancel.click();
    while (!document.querySelector('[aria-label="Open: Shortest"]')) {
      await new Promise(requestAnimationFrame);
    }
    runOrCancel.click();
  });
  await expect(page.getByText(/^Cancelled after [\d,]+ trials?, which are kept/)).toBeVisible();
  await expect(page.getByText('440 to 445')).toBeVisible();

  await choose(page, 'Games', '1,000');
  await choose(page, 'A second tie', 'Starts a new round');
  await expect(page.getByText('Done: 1,000 trials.')).toBeVisible();
  const shortest = await page
    .getByText(/\d+ rounds \(seed/)
    .first()
    .textContent();
  await button(page, 'Open: Shortest').click();
  await debuggerIn(page).timeline.press('End');
  await expect(await debuggerIn(page).open('Output')).toContainText(
    `after ${parseInt(shortest)} rounds`,
  );
});

test('a deal that is found opens at its double war, and a bad seed is named', async ({ page }) => {
  await openLive(page, 'find/');
  const seed = page.getByRole('textbox', { name: 'Start at seed' });
  await seed.fill('twelve');
  await seed.press('Enter');
  await expect(page.getByRole('alert')).toContainText('twelve');

  await seed.fill('100');
  await button(page, 'Find deals').click();
  await expect(page.getByText(/^Found 10 deals/)).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await expectAccessible(page);

  // The search is in the address, and a link has its step from the moment that it is listed.
  await page.reload();
  await expect(seed).toHaveValue('100');
  const found = page.getByRole('listitem').filter({ hasText: 'Seed 111' });
  expect(await found.getByRole('link').getAttribute('href')).toMatch(/&step=\d+$/);
  await expect(found).toContainText('2 ties in a row from round 3');
  await found.getByRole('link').click();

  const war = debuggerIn(page);
  await expect(war.status).toContainText('Round 3');
  for (const state of ['staking', 'deciding', 'returning']) {
    await war.button('Next transition').click();
    await expect(war.state).toContainText(state);
  }
});
