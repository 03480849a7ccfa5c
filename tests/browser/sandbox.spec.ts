import { openPane, openPlayground, runProgram } from './support/editor.ts';
import { expect, test } from './support/test.ts';
import { reachOut, requestsDuring, tryWaysOut, WAYS_OUT } from './support/ways-out.ts';

test.use({ expectedErrors: /Content Security Policy|violates/ });

test('a program reaches neither a local server nor the site’s storage', async ({ page }) => {
  const requests = await requestsDuring(async (origin) => {
    await openPlayground(page);
    await page.evaluate(reachOut, `${origin}/page`);
    await runProgram(page, tryWaysOut(`${origin}/program`));
    const output = await openPane(page, 'Output');
    for (const way of WAYS_OUT) await expect(output).toContainText(`${way} blocked`);
  });
  expect(requests).toEqual(['/page']);
});
