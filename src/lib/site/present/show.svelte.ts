import { type Stop, stopAt, stopsOf } from './stops.ts';

/** How much of a tall slide one press scrolls by. */
const SCROLL = 0.8;
/** The button of an answer that is held back, unless its figure failed to load. */
const REVEAL = '[data-shown]:not(:has(> .alert)) [data-reveal]:not([hidden])';

/** Shows a chapter's own elements a few at a time, so that all of them go on working. */
export class Show {
  stops: readonly Stop[] = $state.raw([]);
  index = $state(0);
  /** A moment that was clicked. The next press comes back from it. */
  #detour: Stop | null = $state.raw(null);
  #isFollowing = false;

  readonly stop: Stop | undefined = $derived(this.#detour ?? this.stops[this.index]);

  constructor(private readonly article: HTMLElement) {}

  /** Cuts the chapter to fit the window, and stays in the same place. */
  measure(): void {
    const { link, elements } = this.stops[this.index] ?? {};
    this.stops = stopsOf(this.article);
    const index = link
      ? this.stops.findIndex((stop) => stop.link === link)
      : this.#find(elements?.[0]);
    this.index = Math.max(index, 0);
    this.#draw();
  }

  goTo(index: number): void {
    if (!this.stops[index]) return;
    [this.index, this.#detour] = [index, null];
    this.#draw();
    this.article.scrollTop = 0;
    this.#isFollowing = true;
    this.stops[index].link?.click();
    this.#isFollowing = false;
    this.#focus();
  }

  open(element: Element | null): void {
    this.goTo(Math.max(this.#find(element), 0));
  }

  /** Does the next thing: shows the rest of a tall slide, then its answer, then another slide. */
  move(direction: 1 | -1): void {
    if (this.#detour) return this.goTo(this.index);
    const { scrollTop, clientHeight, scrollHeight } = this.article;
    const left = direction > 0 ? scrollHeight - clientHeight - scrollTop : scrollTop;
    const padding = parseFloat(getComputedStyle(this.article).paddingBottom);
    const reveal = this.article.querySelector<HTMLElement>(REVEAL);
    if (left > padding) this.article.scrollBy(0, direction * SCROLL * clientHeight);
    else if (direction > 0 && reveal) reveal.click();
    else this.goTo(this.index + direction);
  }

  /** Brings up the debugger that a link is about to move. */
  visit(link: HTMLAnchorElement): void {
    if (this.#isFollowing) return;
    this.#detour = stopAt(link, this.stop!.heading);
    this.#draw();
  }

  #find(element?: Element | null): number {
    const holds = (block: Element): boolean => block.contains(element ?? null);
    return this.stops.findIndex(({ link, elements }) => !link && elements.some(holds));
  }

  #draw(): void {
    const { elements } = this.stop!;
    for (const old of this.article.querySelectorAll('[data-shown]')) {
      if (!elements.includes(old)) old.removeAttribute('data-shown');
    }
    for (const element of elements) element.toggleAttribute('data-shown', true);
  }

  #focus(): void {
    const inner = this.article.querySelector<HTMLElement>('[data-shown] .debugger');
    (inner ?? this.article).focus({ preventScroll: true });
  }
}
