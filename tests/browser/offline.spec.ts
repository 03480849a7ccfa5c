import { debuggerIn } from './support/debugger.ts';
import { button, fullEditor, openPane, runProgram } from './support/editor.ts';
import { secondRelease, test } from './support/host.ts';
import { expect as briefly, expectAccessible } from './support/test.ts';

test.use({ expectedErrors: /Failed to load resource|fetching the script/ });

// Some of these wait for the whole site to be saved.
const expect = briefly.configure({ timeout: 90_000 });

const status = (page) => page.getByRole('main').getByRole('status');
const stored = (page) =>
  page.evaluate(async () => ({
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    copies: (await caches.keys()).length,
  }));

async function keep(page, host) {
  await page.goto(`${host.url}offline/`);
  await button(page, 'Keep offline').click();
  await expect(status(page)).toContainText('The course is kept');
}

async function search(page, words) {
  await button(page, 'Search').click();
  await page.getByRole('combobox', { name: 'Search for' }).fill(words);
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText(words);
}

test('after the choice, the whole course works with the server gone', async ({ page, host }) => {
  await page.goto(host.url);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Keep offline' }).click();
  await expect(page.getByText(/\d\.\d MB/)).toBeVisible();
  expect(await stored(page)).toEqual({ workers: 0, copies: 0 });
  await keep(page, host);
  await expectAccessible(page);
  host.stop();

  await page.goto(`${host.url}debug/war?seed=61&step=900`);
  await expect(debuggerIn(page).timeline).toHaveValue('900');
  await page.goto(`${host.url}lessons/cards/index.html?from=mail#a-whole-deck`);
  await expect(page).toHaveURL(`${host.url}lessons/cards/?from=mail#a-whole-deck`);
  await search(page, 'identity');

  await page.goto(`${host.url}playground`);
  await runProgram(page, 'console.log(6 * 7);');
  await debuggerIn(page).timeline.press('End');
  await expect(await openPane(page, 'Output')).toContainText('42');

  await page.goto(`${host.url}lessons/bridge/`);
  await expect(page.getByRole('heading')).toHaveText('Page not found');
  await page.goto(`${host.url}offline/`);
  await button(page, 'Remove the offline copy').click();
  await expect(status(page)).toContainText('not kept');
  expect(await stored(page)).toEqual({ workers: 0, copies: 0 });
});

test(
  'a new release takes over, and an open page and its work live on',
  { tag: '@long' },
  async ({ page, context, host }, info) => {
    await keep(page, host);
    const old = await context.newPage();
    await old.goto(`${host.url}exercises/cards/equals/`);
    await old.getByRole('button', { name: /^Hint 1/ }).click();

    host.folder = await secondRelease(info.outputPath('site'));
    host.asked.length = 0;
    const before = await page.getByText(/MB · release/).textContent();
    await page.reload();
    await expect(page.getByText(/MB · release/)).not.toHaveText(before);
    expect(host.asked.filter((path) => path.endsWith('.woff2'))).toEqual([]);
    host.stop();

    for (const path of ['glossary/', 'exercises/cards/equals/']) await page.goto(host.url + path);
    await expect(page.locator('html')).toHaveAttribute('data-second');
    await expect(page.getByText('Hint 1', { exact: true })).toBeVisible();

    // Only the first release has the scripts that this page now asks for.
    await expect(old.locator('html')).not.toHaveAttribute('data-second');
    await old.getByRole('textbox').focus();
    await fullEditor(old, 'Your code: When are two cards equal?');
    await search(old, 'identity');
    expect(await stored(page)).toEqual({ workers: 1, copies: 2 });

    await old.close();
    await expect(async () => {
      await page.goto(`${host.url}glossary/`);
      expect(await stored(page)).toEqual({ workers: 1, copies: 1 });
    }).toPass();
  },
);

test(
  'saving shows how far it has come, and leaves nothing if it stops or fails',
  { tag: '@long' },
  async ({ page, host }) => {
    host.onrequest = (path) => (path === 'glossary/' ? new Promise(() => {}) : undefined);
    await page.goto(`${host.url}offline/`);
    await button(page, 'Keep offline').click();
    await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/);
    await button(page, 'Stop').click();
    await expect(status(page)).toContainText('not kept');
    expect(await stored(page)).toEqual({ workers: 0, copies: 0 });

    host.onrequest = (path) => (path === '' ? 'Sign in to use this network' : undefined);
    await button(page, 'Keep offline').click();
    await expect(page.getByRole('alert')).toContainText('is not from this release');
    await expect(status(page)).toContainText('not kept');
    expect(await stored(page)).toEqual({ workers: 0, copies: 0 });

    host.onrequest = () => undefined;
    await button(page, 'Keep offline').click();
    await expect(status(page)).toContainText('The course is kept');
    await button(page, 'Remove the offline copy').click();
    await button(page, 'Keep offline').click();
    await expect(status(page)).toContainText('The course is kept');

    const file = 'service-worker.js';
    const worker = await (await fetch(host.url + file)).text();
    const broken = worker
      .replace(/"id":"\w+"/, '"id":"half"')
      .replace('glossary/', 'not-uploaded/');
    host.onrequest = (path) => (path === file ? broken : undefined);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('the one that you have is kept');
    host.stop();
    await page.goto(`${host.url}glossary/`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Glossary');
  },
);
