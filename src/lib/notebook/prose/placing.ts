import { endMeeting, meet } from './meeting.ts';
import { overlap } from './room.ts';
import { holdSteady } from './hold-scroll.ts';

/** Keeps figures out of the way of a reader who works in the page, until `signal` aborts. */
export function placeFigures(prose: HTMLElement, signal: AbortSignal): typeof meet {
  prose.addEventListener('focusin', ({ target }) => uncover(target as Element), { signal });
  for (const type of ['click', 'keydown']) {
    prose.addEventListener(type, holdInUse, { signal, capture: true });
  }
  signal.addEventListener('abort', endMeeting);
  // It was the focus that fetched this.
  uncover(document.activeElement!);
  return meet;
}

/** A stuck figure that grows at the press of a button would slip away up the page. */
function holdInUse({ target }: Event): void {
  const figure = (target as Element).closest('[data-sticks] > .island:not([data-dock])');
  if (figure) holdSteady(figure, [figure]);
}

/** The browser takes what lies under a stuck figure to be in view. */
function uncover(target: Element): void {
  const figure = target.closest('.book-scene')?.querySelector('.book-scene > .island');
  if (!figure || figure.contains(target) || !target.matches(':focus-visible')) return;
  // By then it has done its own scrolling, and nothing has been painted.
  requestAnimationFrame(() => {
    const isCovered = overlap(figure.getBoundingClientRect(), target.getBoundingClientRect());
    if (isCovered) target.scrollIntoView({ block: 'start' });
  });
}
