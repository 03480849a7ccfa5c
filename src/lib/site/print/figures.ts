const frame = (): Promise<number> => new Promise(requestAnimationFrame);

/** It has loaded, or has said that it cannot. */
function isSettled(island: Element): boolean {
  return island.matches(':has(> .alert), [data-ready]:not(:has([aria-busy=true]))');
}

/** Figures load when the reader comes near, so this goes to each in turn, and then comes back. */
export async function loadFigures(): Promise<void> {
  const start = scrollY;
  for (const island of document.querySelectorAll(':is(.prose, .book-scene) > .island')) {
    while (!isSettled(island) && island.checkVisibility()) {
      island.scrollIntoView();
      await frame();
    }
  }
  scrollTo(0, start);
  await document.fonts.ready;
  await frame();
}
