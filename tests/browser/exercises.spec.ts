import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support/test.ts';

const read = (path) => readFileSync(`content/${path}`, 'utf8');
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Code is pasted over the whole text, once the full editor has taken over. */
async function write(exercise, code) {
  await exercise.getByRole('textbox').focus();
  await expect(exercise.locator('.cm-content')).toBeFocused();
  await exercise.page().keyboard.press('ControlOrMeta+a');
  await exercise.page().keyboard.insertText(code);
}

async function reach(page, id) {
  const island = page.locator(`#${id}`);
  await island.scrollIntoViewIfNeeded();
  await expect(island).toHaveAttribute('data-ready');
  return island;
}

test('a new learner errs, is advised, steps, mends, and finds it all after a reload', async ({
  page,
}) => {
  const solution = read('01-dealing/01-cards/exercises/equals/solution.ts');
  await page.goto('lessons/cards/');
  const prediction = await reach(page, 'predict-two-queens');
  await prediction.getByRole('radio', { name: '1', exact: true }).check();
  await button(prediction, 'Commit to my answer').click();
  await expect(prediction.getByText('Not this time.')).toBeVisible();

  const exercise = await reach(page, 'exercise-equals');
  await write(exercise, solution.replace(/return .*/, 'return Object.is(other, this);'));
  await button(exercise, 'Check').click();
  await expect(exercise).toContainText('2 of 5 tests failed.');
  await expect(exercise).toContainText(/the likely cause:\s*Your card equals only itself/);
  await button(exercise, 'Hint 1 of 3').click();

  await button(exercise, 'Open in the debugger').click();
  await expect(
    exercise.locator('[aria-current]', { hasText: 'Object.is(other, this)' }),
  ).toBeVisible();
  await expect(exercise.getByLabel('Card table')).toContainText('Given');
  await button(exercise, 'Back to my code').click();

  await write(exercise, `// Mine.\n${solution}`);
  await button(exercise, 'Check').click();
  await expect(exercise).toContainText('All 5 tests pass.');

  await page.reload();
  await expect((await reach(page, 'predict-two-queens')).getByText('Not this time.')).toBeVisible();
  await reach(page, 'exercise-equals');
  await expect(exercise.getByRole('textbox')).toHaveValue(`// Mine.\n${solution}`);
  await expect(exercise.getByText('✓ Done')).toBeVisible();
  await expect(button(exercise, 'Hint 2 of 3')).toBeVisible();

  await button(exercise, 'Show solution').click();
  await button(exercise, 'Reset').click();
  await expect(exercise.getByRole('textbox')).toHaveValue(/return false/);
  await expect(exercise.getByText('✓ Done')).toBeHidden();
  await button(exercise, 'Bring back my code').click();
  await expect(exercise.getByRole('textbox')).toHaveValue(/Mine/);
  await expect(exercise.getByText('✓ Done')).toBeVisible();
});

test('lines are put in order by keyboard, and judged by running', async ({ page }) => {
  await page.goto('exercises/dealing/deal/?embed=1');
  await page.getByRole('radio', { name: 'Reorder the lines' }).check();
  await button(page, 'Check').click();
  await expect(page.getByText(/could not be run|tests failed/)).toBeVisible();
  await expectAccessible(page);

  const lines = read('01-dealing/02-dealing/exercises/deal/solution.ts').split('\n').slice(4, 11);
  for (const line of lines) {
    const down = page
      .getByRole('button', { name: `Move down: ${line.trim()}`, exact: true })
      .first();
    await down.focus();
    for (let press = 1; press < lines.length; press++) await page.keyboard.press('Enter');
  }
  await button(page, 'Check').click();
  await expect(page.getByText('✓ Done')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Reorder the lines' })).toBeChecked();
  await expect(page.getByRole('list', { name: 'Lines' }).locator('li').nth(4)).toHaveText(/^5 /);
  await button(page, 'Check').click();
  await button(page, 'Make this my code').click();
  await expect(page.getByRole('textbox')).toBeVisible();
  await expect(page.getByText('✓ Done')).toBeVisible();
});

test('War is played on a pile that the learner keeps in a Map', async ({ page }) => {
  await page.goto('exercises/pile/pile/');
  await write(
    page.getByRole('region', { name: 'Exercise' }),
    read('02-pile-and-war/04-pile/exercises/pile/other.ts'),
  );
  await button(page, 'Play with mine').click();
  await button(page, 'Next transition').press('End');
  await expect(page.getByLabel('Card table')).toContainText(/Player (one|two), (49|5[0-2]) cards/);
});
