// From pressing Check to its verdict, on the built site in Chromium.
import type { Page } from '@playwright/test';
import { exerciseFolders, type Folder } from '#lib/course/exercises/folder.ts';
import { percentile } from './measure.ts';
import { onSite } from './site.ts';
import { milliseconds, type Row } from './table.ts';
import { button, waitOf, writeCode } from './wait.ts';

const SLOWEST_NAMED = 3;
const SLOW_LINE = {
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

function check(page: Page): Promise<number> {
  const sight = { selector: '.news', pattern: 'tests? pass|and pass on every' };
  return waitOf(page, () => button(page, 'Check').click(), sight);
}

async function warmCheck(page: Page, site: string, folder: Folder): Promise<[string, number]> {
  await page.goto(`${site}exercises/${folder.id}/`, { waitUntil: 'networkidle' });
  await writeCode(page, folder.read('solution.ts'));
  await check(page);
  // The first check of the types is under way.
  await page.waitForTimeout(1500);
  return [folder.id, await check(page)];
}

async function warmRows(page: Page): Promise<Row[]> {
  const [site, waits] = [page.url(), [] as [string, number][]];
  for (const folder of exerciseFolders()) waits.push(await warmCheck(page, site, folder));
  waits.sort(([, a], [, b]) => b - a);
  const middle = percentile(
    waits.map(([, wait]) => wait),
    50,
  );
  return [
    {
      What: `Check, once warm: the median of ${waits.length} exercises`,
      Wait: milliseconds(middle),
    },
    ...waits
      .slice(0, SLOWEST_NAMED)
      .map(([id, wait]) => ({ What: `Among the slowest: ${id}`, Wait: milliseconds(wait) })),
  ];
}

/** The learner reads for 15 seconds, and writes in the last 5. */
async function firstRow(page: Page, savesData: boolean): Promise<Row> {
  await page.addInitScript(
    `Object.defineProperty(navigator.connection, 'saveData', { value: ${savesData} })`,
  );
  const folder = exerciseFolders().find(({ id }) => id === 'dealing/deal')!;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.clearBrowserCache');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_LINE });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(`${page.url()}exercises/${folder.id}/`, { waitUntil: 'commit' });
  await page.getByRole('heading', { name: folder.spec.title }).waitFor();
  const staying = page.waitForTimeout(20_000);
  await page.waitForTimeout(15_000);
  await writeCode(page, folder.read('solution.ts'));
  await staying;
  return {
    What: savesData
      ? 'The same, if the browser asks to save data'
      : 'The first Check, on a slow line and processor',
    Wait: milliseconds(await check(page)),
  };
}

export async function benchChecks(): Promise<Row[][]> {
  const rows = await onSite('', warmRows);
  for (const savesData of [false, true])
    rows.push(await onSite('', (page) => firstRow(page, savesData)));
  return [rows];
}
