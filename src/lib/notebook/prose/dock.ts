import { type Berth, isInWindow, overlap } from './room.ts';
import { steadily } from './hold-scroll.ts';

/** Where Escape already means something else. */
const TAKES_ESCAPE = 'dialog, [popover], [contenteditable], .full-screen';

/** A figure held at an edge of the window for the sake of a link. Its place in the page is kept. */
export class Dock {
  readonly #vacancy = document.createElement('div');
  readonly #button = document.createElement('button');
  readonly #listening = new AbortController();
  readonly #width = innerWidth;

  constructor(
    private readonly figure: HTMLElement,
    private readonly link: HTMLElement,
    { edge, room }: Berth,
    private readonly onclose: () => void,
  ) {
    const { height, marginTop, marginBottom } = getComputedStyle(figure);
    Object.assign(this.#vacancy.style, { height, marginTop, marginBottom });
    this.#vacancy.className = 'book-vacancy book-wide';
    Object.assign(this.#button, {
      className: 'button book-undock',
      ariaLabel: 'Close the figure',
      ariaKeyShortcuts: 'Escape',
      title: 'Close the figure (Escape)',
      onclick: () => this.#dismiss(),
    });
    steadily(link, () => {
      figure.before(this.#vacancy);
      figure.append(this.#button);
      figure.dataset.dock = edge;
      figure.style.setProperty('--room', `${room}px`);
    });
    this.#listen();
  }

  close(): void {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    this.onclose();
    steadily(this.link, () => {
      this.#vacancy.remove();
      this.#button.remove();
      delete this.figure.dataset.dock;
      this.figure.style.removeProperty('--room');
    });
  }

  #listen(): void {
    const { signal } = this.#listening;
    addEventListener('keydown', (event) => this.#onkeydown(event), { signal, capture: true });
    addEventListener('focusin', ({ target }) => this.#uncover(target as Element), { signal });
    addEventListener('scroll', () => this.#isDone() && this.close(), { signal });
    // Its height alone changes whenever a phone shows its keyboard or its address bar.
    addEventListener('resize', () => innerWidth !== this.#width && this.close(), { signal });
    addEventListener('hashchange', () => this.#onanchor(), { signal });
  }

  #dismiss(): void {
    const hadFocus = this.figure.matches(':focus-within');
    this.close();
    if (hadFocus) this.link.focus({ preventScroll: true });
  }

  #onkeydown({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || (target as Element).closest(TAKES_ESCAPE)) return;
    if (!this.figure.querySelector(':popover-open')) this.#dismiss();
  }

  #uncover(target: Element): void {
    if (this.figure.contains(target) || !target.matches(':focus-visible')) return;
    requestAnimationFrame(() => {
      const isCovered = overlap(
        this.figure.getBoundingClientRect(),
        target.getBoundingClientRect(),
      );
      if (isCovered) this.close();
    });
  }

  #onanchor(): void {
    this.close();
    document.querySelector(':target')?.scrollIntoView();
  }

  /** The reader has left the link's paragraph behind, or has come to the figure's own place. */
  #isDone(): boolean {
    const paragraph = (this.link.closest('p, li') ?? this.link).getBoundingClientRect();
    const isLeft = !overlap(paragraph, { top: 0, bottom: innerHeight });
    return isLeft || isInWindow(this.#vacancy.getBoundingClientRect(), innerHeight);
  }
}
