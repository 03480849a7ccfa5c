import { debuggerIn, openDebugger } from './support/debugger.ts';
import { breakAt, openPlayground, runProgram } from './support/editor.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const DUEL = 'debug/war/?seed=1&hands=KS+3H+8C+/+5D+9D+4S';
const lineWith = (source, text) => source.locator('.line', { hasText: text });

test('a transition shows what it ran, and any line of it leads to its step', async ({ page }) => {
  const { button, pane, line, step } = await openDebugger(page, `${DUEL}&step=114`);
  const source = pane('Source');
  await button('Next transition').click();
  await expect(source).toContainText('revealing → collecting');
  await expect(lineWith(source, 'return this.#leader').getByRole('note')).toHaveText([
    '0 === null',
    'returned false',
  ]);
  const move = lineWith(source, 'moveUnder(this.#upturned[first]');
  await expect(move.getByRole('note')).toHaveText('5♦ → player one’s hand');
  await expectAccessible(page);

  await move.getByRole('button').click();
  await lineWith(source, 'to.putAtBottom(card)').locator('.text').click();
  await expect(line).toContainText('to.putAtBottom(card)');
  await expect(move).toBeInViewport();

  await source.getByRole('group', { name: /^Code of/ }).focus();
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(line).toContainText('from.takeTop()');
  const here = await step();
  await button('Whole file').click();
  await expect(source).toContainText('export function moveAllTo');
  expect(await step()).toBe(here);
});

test('Every step is in the address, and gives every step', async ({ page }) => {
  const { root, button, step } = await openDebugger(page, `${DUEL}&step=114`);
  await button('Step into').click();
  expect(await step()).toBe(116);
  await root.getByRole('checkbox', { name: 'Every step' }).check();
  await expect(page).toHaveURL(/focus=all/);
  await page.reload();
  await button('Step into').click();
  expect(await step()).toBe(117);
  await page.goto(`${DUEL}&focus=Wart`);
  await expect(page.getByRole('alert')).toContainText('"Wart" is no file, class or function');
});

test('a learner’s own line opens part by part, and changes nothing', async ({ page }) => {
  await openPlayground(page);
  await runProgram(
    page,
    `let made = 0;
class Link { id = ++made; constructor(public next: Link | null) {} }
const b = new Link(new Link(null));
b.next!.next = new Link(null);
console.log(made);`,
  );
  const { root, button, pane, timeline } = debuggerIn(page);
  await expect(pane('Output')).toHaveText('3');
  await breakAt(page, 4);
  await button('Run').click();
  await expect(pane('Source').locator('[aria-current]')).toContainText('b.next!.next');
  await button('Part by part').click();
  const rows = root.getByRole('region', { name: 'Part by part' }).getByRole('listitem');
  await expect(rows).toContainText([
    'b is Link #2',
    'b.next is Link #1',
    'is Link #3',
    'Link #1.next ← Link #3',
  ]);
  await button('Next part').click();
  await expect(pane('Objects').locator('[data-follow=first]').first()).toBeVisible();
  await expectAccessible(page);
  await timeline.press('End');
  await expect(pane('Output')).toHaveText('3');
});

test('a lesson’s figure has one row of buttons, and the rest under More', async ({ page }) => {
  await page.goto('lessons/war/');
  const { root, button, timeline } = debuggerIn(page);
  await root.scrollIntoViewIfNeeded();
  await expect(timeline).toBeVisible();
  await expect(button('Step out')).toHaveCount(0);
  const tops = await Promise.all(
    ['Next transition', 'Step into'].map(async (name) => (await button(name).boundingBox()).y),
  );
  expect(tops[0]).toBe(tops[1]);
  await button('More').click();
  await expect(button('Step out')).toBeVisible();
  await expect(root.getByRole('checkbox', { name: 'Every step' })).toBeVisible();
});
