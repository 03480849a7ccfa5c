import type { Attachment } from 'svelte/attachments';
import { sandbox } from '#lib/sandbox/page.ts';
import { compiler, prepareProgram } from './client.ts';

/** A reader who scrolls past sooner is not about to write code. */
const DWELL_MILLISECONDS = 1500;
const SAMPLE = `class Box { #items: number[] = []; add(n: number): void { this.#items.push(n); } }
for (const n of [1, 2]) if (n > 1) new Box().add(n);`;

let warming: Promise<unknown> | undefined;

/** A failure is not told: the first real run tries again, and says so then. */
function warmUp(): void {
  warming ??= Promise.all([
    import('./Editor.svelte'),
    compiler.ask('check', [{ 'main.ts': SAMPLE }, ['main.ts']]),
    prepareProgram('main.ts', { 'main.ts': SAMPLE }).then(({ program }) =>
      sandbox.run({ program, maxSteps: 100 }),
    ),
  ]).catch(() => {});
}

const savesData = (): boolean =>
  !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;

/** Fetches and starts the compiler once this element has been in view a while, and the page is idle. */
export const warmsUp: Attachment = (element) => {
  if (warming || savesData()) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const whenIdle = globalThis.requestIdleCallback ?? setTimeout;
  const observer = new IntersectionObserver((entries) => {
    clearTimeout(timer);
    if (entries.at(-1)!.isIntersecting)
      timer = setTimeout(() => whenIdle(warmUp), DWELL_MILLISECONDS);
  });
  observer.observe(element);
  return () => (observer.disconnect(), clearTimeout(timer));
};
