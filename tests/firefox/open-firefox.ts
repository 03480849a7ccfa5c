import puppeteer, { type KeyInput } from 'puppeteer-core';
import { SIZE, type Tab } from './tab.ts';

export async function openFirefox(executablePath: string): Promise<Tab> {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: SIZE,
  });
  const page = await firefox.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: async (find, ...values) => (await page.evaluateHandle(find, ...values)).click(),
    async press(...keys: KeyInput[]) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    close: () => firefox.close().then(() => faults),
  };
}
