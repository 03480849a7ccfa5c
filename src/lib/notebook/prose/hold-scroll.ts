const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** Scrolls until the element is this far down the window. */
export function restore(element: Element, top: number): void {
  const slip = topOf(element) - top;
  // Even a scroll of nothing would cut short one that the reader has begun.
  if (Math.abs(slip) >= 0.5) scrollBy(0, slip);
}

/** Makes a change to the page, and scrolls so that the element is where it was in the window. */
export function steadily(element: Element, change: () => void): void {
  const top = topOf(element);
  change();
  restore(element, top);
}

/**
 * Keeps an element where it is in the window while others load and change size, until the reader
 * does something else. Calls `onchange` after each change, and returns how to let go sooner.
 */
export function holdSteady(
  element: Element,
  changing: readonly Element[],
  onchange?: () => void,
): () => void {
  const top = topOf(element);
  const heights = (): string => changing.map(({ clientHeight }) => clientHeight).join();
  let known = heights();
  const observer = new ResizeObserver(() => {
    restore(element, top);
    known = heights();
    onchange?.();
  });
  const listening = new AbortController();
  const release = (): void => {
    observer.disconnect();
    listening.abort();
  };
  const onscroll = (): void => {
    // The browser scrolls too, when something above changes size.
    if (heights() === known && Math.abs(topOf(element) - top) > 1) release();
  };
  const { signal } = listening;
  for (const one of changing) observer.observe(one);
  addEventListener('scroll', onscroll, { signal });
  for (const type of ['pointerdown', 'keydown', 'wheel', 'hashchange']) {
    addEventListener(type, release, { signal, capture: true, passive: true });
  }
  return release;
}
