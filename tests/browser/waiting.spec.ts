import { debuggerIn } from './support/debugger.ts';
import {
  breakAt,
  button,
  openPane,
  openPlayground,
  replaceText,
  runProgram,
} from './support/editor.ts';
import { openLive } from './support/files.ts';
import { expect, test } from './support/test.ts';

// Far past its first steps, it sticks in a built-in until it is stopped.
const STUCK_LATE = `let sum = 0;
for (let i = 0; i < 40000; i++) {
  sum += i;
}
/(a+)+b/.test('a'.repeat(99));`;

test('a long run can be stepped while it is recorded, and the reader keeps their place', async ({
  page,
}) => {
  await openPlayground(page);
  await runProgram(page, STUCK_LATE);
  const { root, button, timeline, step } = debuggerIn(page);
  await expect(timeline).toHaveAttribute('max', '19999');
  await timeline.fill('19999');
  await expect(root).toContainText('The steps after this one are still being recorded.');
  await timeline.fill('1');
  await button('Step into').click();
  expect(await step()).toBe(2);
  await expect(root.getByRole('alert')).toContainText('Stopped at the time limit', {
    timeout: 60_000,
  });
  await expect(timeline).toHaveAttribute('max', /^800\d\d$/);
  expect(await step()).toBe(2);
});

test('Run goes on to a breakpoint beyond the first steps, and a slow condition can be cancelled', async ({
  page,
}) => {
  const editor = await openPlayground(page);
  await runProgram(page, STUCK_LATE.replace(/\/\(a.*/, 'console.log(sum);\nsum = 0;'));
  const { root, button, timeline, line, step } = debuggerIn(page);
  await expect(timeline).toHaveValue(/^800\d\d$/);
  await breakAt(page, 5);
  await editor.press('ControlOrMeta+Enter');
  await expect(line).toContainText('console.log(sum)');
  await expect(root).toHaveAttribute('aria-busy', 'false');

  await timeline.fill('5');
  const pane = await openPane(page, 'Breakpoints');
  await pane.getByRole('textbox', { name: /^Condition/ }).fill("/(a+)+b/.test('a'.repeat(99))");
  await button('Continue').click();
  await expect(root).toContainText('Trying the condition');
  await button('Cancel').click();
  await expect(root).not.toContainText('Trying the condition');
  expect(await step()).toBe(5);
});

test.describe('unless the browser asks to save data', () => {
  test.use({ savesData: false });

  test('the compiler is fetched while an exercise is in view', async ({ page }) => {
    const fetching = page.waitForRequest(/\/workers\//);
    await page.goto('exercises/cards/equals/');
    expect((await (await fetching).response()).ok()).toBe(true);
  });
});

test('a check that first prints an object halfway through gives each test its own verdict', async ({
  page,
}) => {
  await openLive(page, 'exercises/cards/equals/');
  await button(page, 'Check').waitFor();
  await page.getByRole('textbox').focus();
  await expect(page.locator('.cm-content')).toBeFocused();
  await replaceText(
    page.locator('.cm-content'),
    `export class Card {
      constructor(readonly rank: number, readonly suit: string) {}
      equals(other: Card) { if (this.suit !== other.suit) console.log({ seen: 1 }); return this.rank === other.rank; }
    }`,
  );
  await button(page, 'Check').click();
  await expect(page.getByText('2 of 5 tests failed.')).toBeVisible();
  await expect(
    page.getByRole('list', { name: 'Tests' }).getByRole('listitem').nth(2),
  ).toContainText('{ seen: 1 }');
});
