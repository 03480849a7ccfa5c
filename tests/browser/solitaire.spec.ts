import { readFileSync } from 'node:fs';
import { openDebugger } from './support/debugger.ts';
import { expect, test } from './support/test.ts';

const numbered = (word, count) => Array.from({ length: count }, (_, n) => `${word} ${n + 1}`);
const PILES = ['Stock', 'Waste', ...numbered('Foundation', 4), ...numbered('Column', 7)];

const pile = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

function clicksFor(move) {
  if (move === 'recycle' || move === '0:1') return ['Stock'];
  return move.split(':').flatMap((part) => PILES[part] ?? []);
}

test('a game can be won by clicking', { tag: '@long' }, async ({ page }) => {
  test.slow();
  const games = readFileSync('tests/fixtures/games/solitaire.jsonl', 'utf8').trim().split('\n');
  const { seed, moves } = games.map((line) => JSON.parse(line)).find(({ won }) => won);
  const { button, status, state } = await openDebugger(page, `debug/solitaire/?seed=${seed}`);
  const middles = {};
  for (const name of PILES) {
    const { x, y, width } = await pile(page, name).boundingBox();
    middles[name] = [x + width / 2, y + 40];
  }
  // No waiting between clicks: each must still see the table that the last one left.
  for (const name of moves.flatMap(clicksFor)) await page.mouse.click(...middles[name]);
  await expect(status).toContainText('the game is won', { timeout: 0 });
  await expect(state).toHaveText('won');
  // A move after the win is not kept. It has had its turn by the time that the new deal is up.
  await pile(page, 'Stock').click();
  await button('New game').click();
  await expect(page).not.toHaveURL(/moves=/);
  await button('Undo').click();
  await expect(page).toHaveURL(({ searchParams }) => searchParams.get('moves') === moves.join(' '));
});

test('a refused move says why, and leads to the condition that refused it', async ({ page }) => {
  const { button, line, pane, open } = await openDebugger(
    page,
    'debug/solitaire/?seed=7&moves=0:1',
  );
  await pile(page, 'Waste').click();
  await expect(pile(page, 'Waste')).toHaveAttribute('aria-pressed', 'true');
  await pile(page, 'Column 3').click();
  await expect(page.getByRole('alert')).toContainText('2♦ is not one rank below 10♠');
  await button('Show the rule').click();
  await expect(line).toContainText('if (card.rank !== top.rank - 1)');
  await expect(pane('Source')).toContainText('whyNotMove › Tableau.whyNotTake');
  await button('Step back').click();
  await expect(await open('Call stack')).toContainText('this is of class Tableau');
});

test('moves can be made by keyboard and by dragging, and undone', async ({ page }) => {
  const { root, button, status } = await openDebugger(page, 'debug/solitaire/?seed=7&moves=0:1');
  await pile(page, 'Waste').press('Enter');
  await pile(page, 'Column 7').press('Enter');
  await expect(status).toHaveText('Moved 2♦ from Waste to Column 7.');
  await button('Undo').click();
  await expect(pile(page, 'Waste')).toHaveAccessibleName(/two of diamonds/);
  await root.getByLabel('Auto-turn').check();
  await pile(page, 'Waste').dragTo(pile(page, 'Column 7'));
  await expect(page).toHaveURL(/moves=0:1\+1:12&/);
  await page.reload();
  await expect(root.getByLabel('Auto-turn')).toBeChecked();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a finger drags a card downwards', async ({ page, context }) => {
    await openDebugger(page, 'debug/solitaire/?seed=7&moves=0:1');
    const { x, y, width, height } = await pile(page, 'Waste').boundingBox();
    const to = await pile(page, 'Column 7').boundingBox();
    const start = { x: x + width / 2, y: y + height / 2 };
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', start);
    for (const down of [20, 40, 60]) await touch('touchMove', { ...start, y: start.y + down });
    await touch('touchMove', { x: to.x + to.width / 2, y: to.y + 60 });
    await touch('touchEnd');
    await expect(page).toHaveURL(/moves=0:1\+1:12&/);
  });
});

test('a move made at an earlier step replaces the moves after it, until it is undone', async ({
  page,
}) => {
  const { button } = await openDebugger(page, 'debug/solitaire/?seed=7&moves=0:1+0:1+0:1');
  for (let n = 0; n < 4; n++) await button('Previous transition').click();
  await pile(page, 'Waste').click();
  await pile(page, 'Column 7').click();
  await expect(page).toHaveURL(/moves=0:1\+1:12&/);
  await button('Undo').click();
  await expect(page).toHaveURL(/moves=0:1\+0:1\+0:1&/);
  await button('New game').click();
  await expect(page).not.toHaveURL(/moves=/);
  await button('Undo').click();
  await expect(page).toHaveURL(/seed=7&moves=0:1\+0:1\+0:1&/);
});

test('a game that a new deal replaced is restored after a reload', async ({ page }) => {
  const { root, button } = await openDebugger(page, 'debug/solitaire/?seed=7&moves=0:1+1:12');
  await root.getByRole('textbox', { name: 'Seed' }).press('Enter');
  await expect(page).not.toHaveURL(/moves=/);
  await page.reload();
  await button('Earlier games').click();
  await button('Restore').click();
  await expect(page).toHaveURL(/seed=7&moves=0:1\+1:12&/);
  await expect(button('Earlier games')).toBeHidden();
});

test('Back returns a replaced game, and Forward the one that replaced it', async ({ page }) => {
  const { root, button, step } = await openDebugger(page, 'debug/solitaire/?seed=7&moves=0:1');
  await pile(page, 'Stock').click();
  await expect(page).toHaveURL(/moves=0:1\+0:1&/);
  const played = await step();
  await root.getByRole('textbox', { name: 'Seed' }).press('Enter');
  await expect(page).not.toHaveURL(/moves=/);
  await page.goBack();
  await expect.poll(step).toBe(played);
  await page.goForward();
  await expect(button('Undo')).toBeDisabled();
  await page.reload();
  await expect(button('Undo')).toBeDisabled();
  await page.goBack();
  await expect.poll(step).toBe(played);
  // A move that replaces nothing adds nothing to the history.
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});
