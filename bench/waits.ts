// What a learner waits for in the editor, on the built site in Chromium.
import type { Locator, Page } from '@playwright/test';
import { median } from './measure.ts';
import { onSite } from './site.ts';
import { milliseconds, type Row, times } from './table.ts';
import { button, waitOf, writeCode } from './wait.ts';

const counting = (steps: number): string => `const sums: number[] = [0, 0];
for (let n = 0; n < ${Math.floor(steps / 2)}; n++) {
  sums[n % 2] += n % 7;
}`;

const LONG = 9_990_000;
const EARLY_STEP = 1000;
/** Time for a learner to write something, and for the page to fetch its compiler. */
const WRITING_MILLISECONDS = 4000;

const timeline = (page: Page): Locator => page.getByRole('slider', { name: 'Timeline' });
const recorded = (page: Page): Promise<void> =>
  page.locator('.debugger[aria-busy=false]').waitFor({ timeout: 120_000 });

function firstStep(page: Page, steps: number): Promise<number> {
  return median(async () => {
    await page.reload();
    await writeCode(page, counting(steps));
    await page.waitForTimeout(WRITING_MILLISECONDS);
    const wait = await waitOf(page, () => button(page, 'Run').click(), {
      selector: 'input[type=range]',
    });
    await recorded(page);
    return wait;
  });
}

async function runRows(page: Page): Promise<Row[]> {
  const [short, long] = [await firstStep(page, 1000), await firstStep(page, LONG)];
  return [
    { What: 'Run to the first step, of 1,000', Wait: milliseconds(short) },
    {
      What: 'Run to the first step, of 10 million',
      Wait: `${milliseconds(long)}, ${times(long / short)}`,
    },
  ];
}

/** The long program of `runRows` is still open. */
async function earlyRows(page: Page): Promise<Row[]> {
  await button(page, 'Record up to 10,000,000 steps').click();
  await recorded(page);
  if (Number(await timeline(page).getAttribute('max')) < 0.99 * LONG)
    throw new Error('The run is short.');
  await timeline(page).fill(String(EARLY_STEP));
  const parts = await waitOf(page, () => button(page, 'Part by part').click(), {
    selector: '[aria-label="Part by part"] li',
  });

  await page.getByRole('tab', { name: 'Breakpoints' }).click();
  await page.getByRole('textbox', { name: 'Line' }).fill('3');
  await button(page, 'Add breakpoint').click();
  await page.getByRole('textbox', { name: 'Condition' }).fill('n * 2 === 1554');
  const hit = await waitOf(page, () => button(page, 'Continue').click(), {
    selector: '[role=note]',
    pattern: '777',
  });

  await page.getByRole('tab', { name: 'Bench' }).click();
  await page.getByRole('textbox', { name: 'Call' }).fill('sums.length * 2121');
  const call = await waitOf(page, () => page.keyboard.press('Enter'), {
    selector: '[aria-label=Bench]',
    pattern: '4,?242',
  });
  const waits = {
    'A line’s parts': parts,
    'The first hit of a condition': hit,
    'A Bench call': call,
  };
  return Object.entries(waits).map(([what, wait]) => ({
    What: `${what}, early in 10 million`,
    Wait: milliseconds(wait),
  }));
}

/** Each digit that is typed lengthens a loop, and so the timeline. The pause after the key counts. */
async function editRow(page: Page, what: string): Promise<Row> {
  await button(page, 'Edit this code').click();
  await page.locator('.cm-content').press('ControlOrMeta+End');
  await page.keyboard.insertText('\nfor (let pass = 0; pass < 0; pass++);');
  await page.waitForTimeout(WRITING_MILLISECONDS);
  await button(page, 'Run').click();
  await page.locator('.cm-content').press('ControlOrMeta+End');
  for (let left = '; pass++);'.length; left > 0; left--) await page.keyboard.press('ArrowLeft');
  let digit = 0;
  const wait = await median(async () => {
    await page.waitForTimeout(2000);
    await page.keyboard.press('Shift+ArrowLeft');
    const sight = {
      selector: `input[type=range]:not([max="${await timeline(page).getAttribute('max')}"])`,
    };
    return waitOf(page, () => page.keyboard.type(String(++digit)), sight);
  });
  return { What: `An edit to its new run, ${what}`, Wait: milliseconds(wait) };
}

export async function benchWaits(): Promise<Row[][]> {
  const rows = await onSite('playground/', async (page) => [
    ...(await runRows(page)),
    ...(await earlyRows(page)),
  ]);
  rows.push(await onSite('debug/how-programs-run/betting/', (page) => editRow(page, 'one file')));
  rows.push(await onSite('debug/war/?seed=7', (page) => editRow(page, 'a game of War')));
  return [rows];
}
