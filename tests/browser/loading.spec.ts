import { button, fullEditor, openPlayground, runProgram } from './support/editor.ts';
import { expect, test } from './support/test.ts';

test.use({ expectedErrors: /Failed to (load|fetch)/ });

test('after a new release, a part that has gone asks for a reload, and work is kept', async ({
  page,
}) => {
  await page.route('**/workers/**', (route) => route.fulfill({ status: 404 }));
  await page.route('**/version.json', (route) => route.fulfill({ json: { version: 'next' } }));
  await openPlayground(page);
  await runProgram(page, '// mine');
  const alert = page.getByRole('alert').first();
  await expect(alert).toContainText('The course has been updated');
  await page.unrouteAll({ behavior: 'wait' });
  await Promise.all([page.waitForEvent('load'), button(alert, 'Reload').click()]);
  await expect(await fullEditor(page, 'Program')).toHaveText('// mine');
  await expect(page.getByRole('alert')).toBeHidden();
});

for (const [script, pattern] of Object.entries({
  entry: /entry\/start\./,
  layout: /nodes\/0\./,
  page: /nodes\/(?![01]\.)/,
})) {
  test(`a lesson whose ${script} script did not load says so, and can be revived`, async ({
    page,
  }) => {
    await page.route(pattern, (route) => route.abort());
    await page.goto('lessons/cards/');
    const alert = page.getByRole('alert');
    await expect(alert).toContainText('Are you offline?');
    await page.unrouteAll({ behavior: 'wait' });
    await Promise.all([page.waitForEvent('load'), alert.getByRole('button').click()]);
    await page.locator('[data-ready]').first().waitFor({ state: 'attached' });
    await expect(alert).toBeHidden();
  });
}
