import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button, replaceText } from './support/editor.ts';
import { addHomework, ASSIGNMENTS, wordsIn } from './support/homework.ts';
import { test } from './support/host.ts';
import { installPacked } from './support/packed.ts';
import { expect } from './support/test.ts';

const CHAPTER = 'mine/content/01-start/01-first';

const MORE = `
<script lang="ts">
  import Counter from './Counter.svelte';
</script>

It takes $O(\\log n)$.

![A dot](<en prik å.svg>)

<iframe src="demo.html" title="Demo"></iframe>

<Counter />
`;
const COUNTER = `<script lang="ts">let count: number = $state(0);</script>
<button onclick={() => count++}>Pressed {count}</button>`;
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="9"/></svg>';

let folder;
test.beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'faceup-'))));
test.afterEach(() => fs.rmSync(folder, { recursive: true }));

test('the packed package builds a course with no cards and no secrets, whose exercises can be worked', async ({
  page,
  host,
}) => {
  test.setTimeout(600_000);
  const faceup = await installPacked(folder);
  const at = (path) => join(folder, CHAPTER, path);
  expect(await faceup('new', 'mine')).toMatchObject({ code: 0 });
  expect(await faceup('new', 'mine')).toMatchObject({ code: 2 });
  fs.appendFileSync(at('index.svx'), MORE);
  fs.writeFileSync(at('Counter.svelte'), COUNTER);
  fs.writeFileSync(at('en prik å.svg'), DOT);
  fs.writeFileSync(at('demo.html'), '<body><script src="demo.js"></script>');
  fs.writeFileSync(at('demo.js'), 'document.body.append("It moves")');
  fs.writeFileSync(
    at('../../course.config.ts'),
    `export const course = { title: 'Lister', language: 'nb', ${ASSIGNMENTS} };`,
  );
  addHomework(join(folder, 'mine'));

  expect(await faceup('build', 'mine', '--out', 'mine/content')).toMatchObject({ code: 2 });
  const built = await faceup('build', 'mine');
  expect(built).toMatchObject({ code: 0, stderr: '' });
  expect(built.stdout.split('\n').length).toBeLessThan(10);

  host.folder = join(folder, 'mine/build');
  const withCards = fs
    .readdirSync(host.folder, { recursive: true })
    .filter((name) => /\.(js|html|css|json)$/.test(name))
    .filter((name) =>
      /diamonds|solitaire|face-down|Card table/i.test(
        fs.readFileSync(join(host.folder, name), 'utf8'),
      ),
    );
  expect(withCards).toEqual([]);
  expect(wordsIn(host.folder)).toEqual(['publicLabel']);

  await page.goto(host.url);
  await expect(page).toHaveTitle('Lister');
  await page.goto(`${host.url}lessons/first/`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'nb');
  await page.locator('[id^=debugger]').scrollIntoViewIfNeeded();
  await button(page, 'Step into').click();
  await expect(page.getByRole('status').filter({ hasText: 'chores' })).toBeVisible();
  await button(page, 'Pressed 0').click();
  await expect(button(page, 'Pressed 1')).toBeVisible();
  await expect(page.locator('.katex')).toHaveCSS('font-family', /KaTeX/);
  await expect(page.frameLocator('[title=Demo]').getByText('It moves')).toBeVisible();
  await expect(page.getByAltText('A dot')).toHaveJSProperty('naturalWidth', 40);

  const exercise = page.locator('#exercise-first');
  await exercise.scrollIntoViewIfNeeded();
  await button(exercise, 'Check').click();
  await expect(exercise).toContainText('2 of 2 tests failed.');
  await exercise.getByRole('textbox').focus();
  await expect(exercise.locator('.cm-content')).toBeFocused();
  await replaceText(
    exercise.locator('.cm-content'),
    fs.readFileSync(at('exercises/first/other.ts'), 'utf8'),
  );
  await button(exercise, 'Check').click();
  await expect(exercise).toContainText('All 2 tests pass.');

  await page.goto(`${host.url}exercises/homework/test-total/`);
  await expect(
    page.getByText('once the solution of “Add up the prices” is released'),
  ).toBeVisible();
  await page.goto(`${host.url}exercises/homework/total/`);
  await expect(page.getByText('more tests will be run than you can see')).toBeVisible();
  await expect(page.getByText(/Show solution|Reorder the lines/)).toHaveCount(0);
  await page.getByRole('textbox').focus();
  await expect(page.locator('.cm-content')).toBeFocused();
  await replaceText(page.locator('.cm-content'), 'export const total = (all) => all.at(-1) ?? 0;');
  await button(page, 'Check').click();
  await expect(page.getByText('1 of 2 tests failed.')).toBeVisible();
  await expect(page.getByText('Each price takes the place of the one before.')).toBeVisible();
  expect(host.missed).toEqual([]);
});
