import type { Page } from '@playwright/test';
import type { PaneName } from '#lib/debugger/panes.ts';
import { PANE_TITLES } from '#lib/debugger/plugged.ts';
import { percentile, scatteredSteps } from './measure.ts';
import { onSite } from './site.ts';
import { milliseconds, type Row } from './table.ts';
import { button, writeCode } from './wait.ts';

const VIEWPORT = { width: 1360, height: 900 };
const PLACES = 20;
const PRESSES_AT_A_PLACE = 10;

/** The table and the source are always on show. With these beside them, each pane gets its turn. */
const TABS: PaneName[][] = [
  ['chart', 'variables'],
  ['calls', 'objects'],
  ['output', 'stack'],
  ['classes', 'watches'],
];

const SEARCH_TREE = `interface Tree { key: number; left: Tree | null; right: Tree | null }
function add(tree: Tree | null, key: number): Tree {
  if (!tree) return { key, left: null, right: null };
  if (key < tree.key) tree.left = add(tree.left, key);
  else tree.right = add(tree.right, key);
  return tree;
}
let root: Tree | null = null;
for (let n = 1; n <= 30; n++) root = add(root, (n * 19) % 31);`;

/**
 * The page's work for the next key press: its handlers, then the frame's callbacks, style, layout
 * and paint. The idle wait for the screen's next refresh is left out.
 */
function costOfNextPress(): { cost: Promise<number> } {
  const afterThisTask = (): Promise<void> =>
    scheduler.postTask(() => {}, { priority: 'user-blocking' });
  const cost = new Promise<number>((resolve) => {
    const measure = async ({ key }: KeyboardEvent): Promise<void> => {
      if (key === 'Shift') return;
      removeEventListener('keydown', measure, true);
      const pressed = performance.now();
      let handled = Infinity;
      afterThisTask().then(() => (handled = performance.now()));
      await new Promise(requestAnimationFrame);
      const frameBegan = performance.now();
      await afterThisTask();
      resolve(performance.now() - pressed - Math.max(frameBegan - handled, 0));
    };
    addEventListener('keydown', measure, true);
  });
  return { cost };
}

async function costsOf(page: Page, key: string): Promise<string> {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const costs: number[] = [];
  for (const step of scatteredSteps(Number(await timeline.getAttribute('max')), PLACES)) {
    await timeline.fill(String(step));
    await page.getByRole('button', { name: 'Step into' }).focus();
    for (let press = 0; press < PRESSES_AT_A_PLACE; press++) {
      const measuring = await page.evaluateHandle(costOfNextPress);
      await page.keyboard.press(key);
      costs.push(await measuring.evaluate(({ cost }) => cost));
    }
    if (Number(await timeline.inputValue()) <= step) throw new Error(`${key} took no step.`);
  }
  return [50, 95].map((percent) => milliseconds(percentile(costs, percent))).join(', ');
}

async function rowOf(page: Page, title: string): Promise<Row> {
  return {
    'Beside the table and the source': title,
    'Step into: median, p95': await costsOf(page, 'ArrowRight'),
    'Next transition: median, p95': await costsOf(page, 'PageDown'),
  };
}

/** Steps through the longest of 100,000 games of War on the built site, in Chromium. */
function warRows(): Promise<Row[]> {
  return onSite('debug/war/?seed=99974', async (page) => {
    await page.setViewportSize(VIEWPORT);
    const rows: Row[] = [];
    for (const panes of TABS) {
      const titles = panes.map((pane) => PANE_TITLES[pane]);
      for (const name of titles) await page.getByRole('tab', { name, exact: true }).click();
      rows.push(await rowOf(page, titles.join(', ')));
    }
    await page.addStyleTag({ content: '[role=tabpanel] > * { display: none !important }' });
    return [...rows, await rowOf(page, 'With no pane drawn at all')];
  });
}

/** War has no shapes, so a search tree grows in the playground. */
function shapesRow(): Promise<Row> {
  return onSite('playground/', async (page) => {
    await page.setViewportSize(VIEWPORT);
    await writeCode(page, SEARCH_TREE);
    await button(page, 'Run').click();
    await page.locator('.shape .node').first().waitFor();
    return {
      Shapes: 'A search tree that grows to 30 nodes',
      'Step into: median, p95': await costsOf(page, 'ArrowRight'),
      'Step over: median, p95': await costsOf(page, 'PageDown'),
    };
  });
}

export async function benchFrames(): Promise<Row[][]> {
  return [await warRows(), [await shapesRow()]];
}
