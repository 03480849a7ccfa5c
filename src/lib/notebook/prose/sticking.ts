/** What a stuck figure must leave of the window, in lines of prose. */
const LINES = 5.5;

export function leavesProse(figureHeight: number, windowHeight: number, line: number): boolean {
  return windowHeight - figureHeight >= LINES * line;
}

/** Lets each scene's figure stick while it leaves room to read, until `signal` aborts. */
export function stickFigures(prose: HTMLElement, signal: AbortSignal): void {
  const figures = prose.querySelectorAll<HTMLElement>('.book-scene > .island');
  const measureAll = (): void => figures.forEach(measure);
  const observer = new ResizeObserver(measureAll);
  for (const figure of figures) observer.observe(figure);
  addEventListener('resize', measureAll, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}

function measure(figure: HTMLElement): void {
  const scene = figure.closest<HTMLElement>('.book-scene');
  if (!scene || figure.dataset.dock) return;
  const line = parseFloat(getComputedStyle(scene).lineHeight);
  scene.toggleAttribute('data-sticks', leavesProse(figure.offsetHeight, innerHeight, line));
  scene.style.setProperty('--stuck-height', `${figure.offsetHeight}px`);
}
