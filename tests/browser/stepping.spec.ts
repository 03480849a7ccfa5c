import { openDebugger } from './support/debugger.ts';
import { expect, test } from './support/test.ts';

const GAMES = [
  ['debug/war/?seed=61', 'won', /wins the game after 19 rounds/],
  ['debug/dealing/?seed=7', 'done', /All four hands are dealt/],
  ['debug/solitaire/?seed=7&moves=0:1+1:8&step=0', 'playing', /2♦ is not one rank below 10♠/],
];

for (const [address, lastState, lastWords] of GAMES) {
  test(`${address} steps to its end, and back through the same states`, async ({ page }) => {
    const { exhaust, status, line, button, timeline } = await openDebugger(page, address);
    await timeline.fill('0');
    const forwards = await exhaust('Next transition');
    expect(forwards.at(-1)).toBe(lastState);
    await expect(status).toHaveText(lastWords);
    await expect(line).toContainText(`state ${lastState}`);
    const backwards = await exhaust('Previous transition');
    expect(
      backwards
        .filter(Boolean)
        .slice(0, forwards.length - 1)
        .reverse(),
    ).toEqual(forwards.slice(0, -1));
    await expect(button('Step back')).toHaveAttribute('aria-disabled', 'true');
  });
}

const SHORT_WAR = 'debug/war/?seed=1&hands=9C+2C+/+9D+5D+3D+KD';

test('the table, the chart and the line agree while a card is between two piles', async ({
  page,
}) => {
  const { root, button, open, pane, line, state, status } = await openDebugger(page, SHORT_WAR);
  const breakpoints = await open('Breakpoints');
  await breakpoints.getByRole('checkbox', { name: 'war.staking' }).check();
  await button('Continue').click();
  await expect(pane('Statechart')).toContainText('[isTie] ✓');
  await button('Step into').click();
  await button('Whole file').click();
  await pane('Source')
    .locator('.line', { hasText: 'this.#pot.putOnTop(card)' })
    .locator('.gutter')
    .click();
  await button('Continue').click();

  await expect(line).toContainText('this.#pot.putOnTop(card);');
  await expect(state).toHaveText('staking');
  await expect(pane('Card table')).toContainText('In flight (card), 1 card: two of clubs');
  await expect(status).toHaveText(
    /Round 1: on line \d+, the two of clubs has left player one’s hand/,
  );
  await expect(pane('Source').getByRole('note').filter({ hasText: 'card = 2♣' })).toBeVisible();

  await root
    .getByRole('textbox', { name: /^Condition/ })
    .fill('card.rank === 3 && !hand.isEmpty()');
  await button('Continue').click();
  await expect(status).toContainText('three of diamonds');
  await button('Continue backwards').click();
  await expect(line).toContainText('context.game.stake()');
});

test('with every step, over, out and back move as they say, by button and by key', async ({
  page,
}) => {
  const { button, line, step } = await openDebugger(page, `${SHORT_WAR}&focus=all`);
  for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'o']) await page.keyboard.press(key);
  await expect(line).toContainText('context.game.stake()');
  await button('Step into').click();
  await expect(line).toContainText('this.#addUpturnedToPot();');
  const inside = await step();
  await button('Step over').click();
  await expect(line).toContainText('for (const hand of this.#hands)');
  await page.keyboard.press('Shift+O');
  expect(await step()).toBe(inside);
  await button('Step out').click();
  await expect(line).toContainText('printPot');
  const outside = await step();
  await button('Step back').click();
  expect(await step()).toBe(outside - 1);
});

test('Play runs to the end by itself, and Pause holds it', async ({ page }) => {
  await page.clock.install();
  const { root, button, state, step } = await openDebugger(page, SHORT_WAR);
  await root.getByLabel('Speed').selectOption('Slow');
  const first = await step();
  await button('Play').click();
  await expect.poll(step).toBeGreaterThan(first);
  await button('Pause').click();
  const held = await step();
  await page.clock.runFor('00:10');
  expect(await step()).toBe(held);
  await expect(state).not.toHaveText('won');
  await root.getByLabel('Speed').selectOption('Fastest');
  await button('Play').click();
  await expect(state).toHaveText('won');
  await expect(button('Play')).toBeVisible();
});

test('the address follows the game and the step, and restores both', async ({ page }) => {
  const { root, button, status, step, timeline } = await openDebugger(page, 'debug/war/');
  await expect(root.getByLabel('Seed')).toHaveValue(/^\d+$/);
  await root.getByLabel('Hands').fill('♦10, 4c / 10♥ 2S');
  await button('Deal').click();
  await expect(page).toHaveURL(/hands=/);
  await timeline.press('End');
  await expect(status).toHaveText('Both players run out of cards in round 1: a draw.');
  await button('Step back').click();
  const [words, at] = [await status.innerText(), await step()];
  await expect(page).toHaveURL(new RegExp(`step=${at}$`));
  await page.reload();
  await expect(status).toHaveText(words);
  expect(await step()).toBe(at);
});

test('a step beyond the end opens the end', async ({ page }) => {
  const { state } = await openDebugger(page, 'debug/war/?seed=61&step=99999999999999999999');
  await expect(state).toHaveText('won');
});

test('a value that cannot be read is quoted in an alert', async ({ page }) => {
  for (const [address, quoted] of [
    ['war/?seed=<b>7', '"<b>7"'],
    ['war/?seed=1&step=two', '"two"'],
    ['war/?hands=2C+1X+/+3C', '"1X"'],
    ['war/?aces=middle', '"middle"'],
    ['solitaire/?moves=0:1+13:2', '"13:2"'],
  ]) {
    await page.goto(`debug/${address}`);
    await expect(page.getByRole('alert')).toContainText(quoted);
    await expect(page.getByLabel('Seed')).toBeVisible();
  }
});

test('a projector shows large code and one other pane, with no page scroll', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const { root, line, button } = await openDebugger(page, 'debug/war/?seed=7&present=1');
  await expect(line).toHaveCSS('font-size', '24px');
  await expect(root.getByRole('tabpanel')).toHaveCount(2);
  expect(await root.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
  await expect(button('Leave projector')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(root.getByRole('tabpanel')).toHaveCount(4);
});
