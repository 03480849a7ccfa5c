import type { Page } from '@playwright/test';
import { statistics } from '#lib/games/war/statistics.ts';
import { decimal } from '#lib/notebook/labs/numbers.ts';
import { onSite } from './site.ts';

const GAMES = 100_000;

interface OnPage {
  /** From the press of the button to the finished plot, the sandbox's start included. */
  readonly seconds: number;
  /** The milliseconds between the page's frames meanwhile, shortest first. */
  readonly frames: readonly number[];
}

export interface LabFigures {
  readonly games: number;
  readonly nodeSeconds: number;
  readonly pageSeconds: number;
  readonly frameMilliseconds: { readonly p95: number; readonly longest: number };
}

async function runLab(page: Page, mean: number): Promise<OnPage> {
  await page.getByRole('combobox', { name: 'Games' }).selectOption(String(GAMES));
  const measured = await page.getByRole('button', { name: 'Run the lab' }).evaluate(
    async (button: HTMLElement): Promise<OnPage> => {
      const times = [performance.now()];
      button.click();
      do {
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
      } while (button.textContent === 'Cancel');
      const frames = times.slice(1).map((time, n) => time - times[n]);
      return { seconds: (times.at(-1)! - times[0]) / 1000, frames: frames.sort((a, b) => a - b) };
    },
    undefined,
    { timeout: 0 },
  );
  // The two loops must have played the same games.
  await page.getByText(`Done: ${decimal(GAMES)} trials.`).waitFor();
  await page.getByText(`${decimal(mean, 1)} rounds`, { exact: true }).waitFor();
  return measured;
}

/** Plays the same games of War in a plain loop in Node, and in the lab in Chromium. */
export async function benchLab(): Promise<LabFigures> {
  const start = performance.now();
  const { rounds } = statistics({ seed: 1 }, GAMES);
  const nodeSeconds = (performance.now() - start) / 1000;
  const { seconds, frames } = await onSite('labs/endless-war/lengths/', (page) =>
    runLab(page, rounds.total / GAMES),
  );
  return {
    games: GAMES,
    nodeSeconds,
    pageSeconds: seconds,
    frameMilliseconds: { p95: frames[Math.floor(0.95 * frames.length)], longest: frames.at(-1)! },
  };
}
