import type { Locator, Page } from '@playwright/test';

/** An element that comes, or whose markup comes to match a pattern. */
export interface Sight {
  readonly selector: string;
  readonly pattern?: string;
}

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

export async function writeCode(page: Page, code: string): Promise<void> {
  await page.locator('.editor :is(textarea, .cm-content)').focus();
  await page.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

function watchFor({ selector, pattern = '' }: Sight): { wait: Promise<number> } {
  const isSeen = (): boolean =>
    [...document.querySelectorAll(selector)].some((one) => new RegExp(pattern).test(one.outerHTML));
  const wait = new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} never came to show /${pattern}/.`)), 30_000);
    const begin = ({ timeStamp }: Event): void => {
      listening.abort();
      const observer = new MutationObserver(() => {
        if (!isSeen()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    };
    const listening = new AbortController();
    for (const type of ['click', 'keydown'])
      addEventListener(type, begin, { capture: true, signal: listening.signal });
  });
  return { wait };
}

/** By the page's own clock: from the click or key of `act`, to the painted frame that has `sight`. */
export async function waitOf(page: Page, act: () => Promise<void>, sight: Sight): Promise<number> {
  const watching = await page.evaluateHandle(watchFor, sight);
  await act();
  return watching.evaluate(({ wait }) => wait);
}
