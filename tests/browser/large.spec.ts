import { openDebugger } from './support/debugger.ts';
import { button, openPane, openPlayground, runProgram } from './support/editor.ts';
import { expect, test } from './support/test.ts';

test('a long scope lists its first variables and the changed one, and more on request', async ({
  page,
}) => {
  await openPlayground(page);
  await runProgram(page, Array.from({ length: 120 }, (_, n) => `const v${n} = ${n};`).join('\n'));
  const rows = (await openPane(page, 'Variables')).getByRole('listitem');
  await expect(rows).toHaveCount(51);
  await expect(rows.last()).toHaveText(/v119\s+119\s+changed/);
  await button(page, 'Show more of the 120 variables').click();
  await expect(rows).toHaveCount(120);
});

test('at 200% zoom, the running line and the step buttons are in view together', async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const { root, button, line } = await openDebugger(page, 'lessons/cards/');
  await root.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  await expect(line).toBeInViewport();
  await expect(button('Step into')).toBeInViewport({ ratio: 1 });
});
