import { readdirSync, readFileSync } from 'node:fs';
import { debuggerIn } from './support/debugger.ts';
import { button } from './support/editor.ts';
import { test } from './support/host.ts';
import { expect, expectAccessible } from './support/test.ts';

test('the home page opens on a round of War, on a plain file server', async ({ page, host }) => {
  await page.goto(host.url);
  const { status, button, state } = debuggerIn(page);
  await expect(status).toContainText('turns up Q♦');
  await button('Next transition').click();
  await expect(status).toContainText('Q♦ beats 9♠');
  await page.getByRole('link', { name: 'how it all ends' }).click();
  await expect(state).toContainText('won');

  await page.getByRole('link', { name: 'A card is an object' }).click();
  const contents = page.getByRole('navigation', { name: 'In this chapter' });
  await contents.getByRole('link', { name: 'The same card, or an equal one?' }).click();
  const prediction = page.locator('#predict-two-queens[data-ready]');
  await prediction.getByRole('radio').first().check();
  await prediction.getByRole('button', { name: 'Commit to my answer' }).click();
  await page.getByRole('link', { name: 'Faceup', exact: true }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'A card is an' })).toContainText(
    '1 of',
  );
  expect(host.missed).toEqual([]);
});

test('every link and file that a page names is inside the site’s folder', () => {
  const { files } = JSON.parse(readFileSync('build/release.json', 'utf8'));
  const paths = new Set(files.map(({ path }) => `/course/${path}`));
  const pages = files.filter(({ path }) => /(^|\/)$/.test(path));
  expect(pages.length).toBeGreaterThan(20);
  const strays = pages.flatMap(({ path }) => {
    const html = readFileSync(`build/${path}index.html`, 'utf8');
    return [...html.matchAll(/<(\w+)\s[^>]*?(?:href|src)="([^"]*)"/g)]
      .filter(([, tag, target]) => !(tag === 'a' && target.startsWith('https://')))
      .map(([, , target]) => new URL(target, `file:///course/${path}`))
      .filter(({ host, pathname }) => host || !paths.has(pathname))
      .map(({ href }) => `${path}: ${href}`);
  });
  expect(strays).toEqual([]);
});

test('the footer leads to every page of the site on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('glossary/');
  const pages = readdirSync('src/routes').filter(
    (name) => !/^[+[]/.test(name) && readdirSync(`src/routes/${name}`).includes('+page.svelte'),
  );
  expect(pages).toContain('marking');
  for (const name of [...pages, 'find'])
    await expect(page.locator(`footer [href$="/${name}/"]`)).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(page.getByRole('cell', { name: '手牌' })).toHaveAttribute('lang', 'zh-Hans');
});

test('search loads on first use, and is worked by keyboard alone', async ({ page, host }) => {
  await page.goto(`${host.url}glossary/`);
  await expect(button(page, 'Search')).toBeEnabled();
  const field = page.getByRole('combobox', { name: 'Search for' });
  const chosen = page.getByRole('listbox').getByRole('option', { selected: true });
  const asked = host.asked.length;

  await page.keyboard.press('Control+k');
  await expect(field).toBeFocused();
  await page.keyboard.insertText('手牌');
  await expect(chosen).toContainText('hand');
  expect(host.asked.slice(asked).some((path) => path.endsWith('.js'))).toBe(true);
  await page.keyboard.press('Enter');
  await expect(page.locator(':target dt')).toHaveText('hand');
  await expect(field).toBeHidden();

  await page.keyboard.press('Control+k');
  await field.fill('<b>zzzz');
  await expect(page.getByText('Nothing matches “<b>zzzz”')).toBeVisible();
  await field.fill('a card never changes');
  await page.keyboard.press('ArrowDown');
  await expect(chosen).not.toContainText('A card never changes');
  await expectAccessible(page);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${host.url}lessons/cards/#a-card-never-changes`);
});

test('links load no new page, and Back returns to the same place', async ({ page, host }) => {
  await page.goto(`${host.url}lessons/cards/`);
  await expect(button(page, 'Search')).toBeEnabled();
  await page.evaluate(() => (window.isSamePage = true));
  const next = page.locator('article a[href$="/lessons/dealing/"]').last();
  await next.click();
  await expect(page).toHaveURL(/lessons\/dealing\/$/);
  await page.locator('[id^=debugger]').first().scrollIntoViewIfNeeded();
  await expect(button(page, 'Next transition').first()).toBeVisible();

  await page.goBack();
  await expect(next).toBeInViewport();
  await page.getByRole('banner').getByRole('link', { name: 'Glossary' }).click();
  await expect(page).toHaveTitle('Glossary · Faceup');
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  expect(host.missed).toEqual([]);
});
