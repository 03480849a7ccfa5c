import { leavesProse, overlap } from './room.ts';
import { holdSteady } from './steady.ts';

const FIGURE = '.book-scene > .island';

/** Lets each scene's figure stick while it leaves room to read. Returns how to stop. */
export function stickFigures(prose: HTMLElement): () => void {
  const figures = [...prose.querySelectorAll<HTMLElement>(FIGURE)];
  const measureAll = (): void => figures.forEach(measure);
  const observer = new ResizeObserver(measureAll);
  for (const figure of figures) observer.observe(figure);
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('resize', measureAll, { signal });
  prose.addEventListener('focusin', uncover, { signal });
  for (const type of ['click', 'keydown']) {
    prose.addEventListener(type, holdInUse, { signal, capture: true });
  }
  return () => {
    observer.disconnect();
    listening.abort();
  };
}

function measure(figure: HTMLElement): void {
  if (!figure.matches(`${FIGURE}:not([data-dock])`)) return;
  const scene = figure.parentElement!;
  const { height } = figure.getBoundingClientRect();
  const line = parseFloat(getComputedStyle(scene).lineHeight);
  scene.toggleAttribute('data-sticks', leavesProse(height, innerHeight, line));
  scene.style.setProperty('--stuck-height', `${height}px`);
}

/** A stuck figure that grows at the press of a button would slip away up the page. */
function holdInUse({ target }: Event): void {
  const figure = (target as Element).closest('[data-sticks] > .island:not([data-dock])');
  if (figure) holdSteady(figure, [figure]);
}

/** The browser takes what lies under a stuck figure to be in view. */
function uncover(event: FocusEvent): void {
  const target = event.target as Element;
  const figure = target.closest('.book-scene')?.querySelector(FIGURE);
  if (!figure || figure.contains(target) || !target.matches(':focus-visible')) return;
  // By then it has done its own scrolling, and nothing has been painted.
  requestAnimationFrame(() => {
    const isCovered = overlap(figure.getBoundingClientRect(), target.getBoundingClientRect());
    if (isCovered) target.scrollIntoView({ block: 'start' });
  });
}
