import { tick } from 'svelte';
import { REOPEN } from '#lib/ui/presenting.svelte.ts';
import { restsBetween } from './slides.ts';
import { type Stop, stopAt, stopsOf } from './stops.ts';

/** A figure marks the answer that it holds back, and the buttons that show and hide it. */
type Part = 'reveal' | 'answer' | 'conceal';

/** What is on show, unless it failed to load. */
const WORKING = '[data-shown]:not(:has(> .alert))';

/** Shows a chapter's own elements a few at a time, so that all of them go on working. */
export class Show {
  stops: readonly Stop[] = $state.raw([]);
  index = $state(0);
  /** A moment that was clicked. The next press comes back from it. */
  #detour: Stop | null = $state.raw(null);
  #isFollowing = false;
  #presses = 0;
  /** The debuggers that a moment has taken from where they open. */
  readonly #moved = new WeakSet<Element>();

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
    const { link, elements } = this.stops[index];
    if (link) {
      this.#isFollowing = true;
      link.click();
      this.#isFollowing = false;
    } else if (this.#moved.delete(elements[0])) {
      elements[0].querySelector('.debugger')?.dispatchEvent(new Event(REOPEN));
    }
    this.#focus();
  }

  open(element: Element | null): void {
    this.goTo(Math.max(this.#find(element), 0));
  }

  /** Shows the rest of a tall slide, then its answer, then another slide. Going back retraces that. */
  async move(direction: 1 | -1): Promise<void> {
    const press = ++this.#presses;
    if (this.#detour) return this.goTo(this.index);
    const { article } = this;
    const inOrder = (): number[] => (direction > 0 ? this.#rests() : this.#rests().reverse());
    const rest = inOrder().find((offset) => (offset - article.scrollTop) * direction > 2);
    if (rest !== undefined) return article.scrollTo(0, rest);
    const button = this.#part(direction > 0 ? 'reveal' : 'conceal');
    if (button) {
      button.click();
      // The figure draws itself, and then moves the focus, which may scroll.
      await tick();
      await tick();
      this.#focus();
    } else if (this.stops[this.index + direction]) this.goTo(this.index + direction);
    else return;
    // A figure that is loading or measuring has yet to reach its height.
    const { stop } = this;
    while (press === this.#presses && stop === this.stop) {
      article.scrollTo(0, inOrder()[0]);
      if (!article.querySelector(`${WORKING} [aria-busy=true]`)) return;
      await new Promise(requestAnimationFrame);
    }
  }

  /** Brings up the debugger that a link is about to move. */
  visit(link: HTMLAnchorElement): void {
    const stop = stopAt(link, this.stop!.heading);
    this.#moved.add(stop.elements[0]);
    if (this.#isFollowing) return;
    this.#detour = stop;
    this.#draw();
  }

  #part(name: Part): HTMLElement | undefined {
    const parts = `${WORKING} [data-${name}]`;
    return [...this.article.querySelectorAll<HTMLElement>(parts)].find((part) =>
      part.checkVisibility(),
    );
  }

  /** The scroll offsets that show all of the slide, or all of its answer once that is out. */
  #rests(): number[] {
    const { scrollTop, clientHeight, scrollHeight } = this.article;
    const padding = parseFloat(getComputedStyle(this.article).paddingBottom);
    const last = scrollHeight - clientHeight;
    if (last <= padding) return [0];
    const answer = this.#part('answer')?.getBoundingClientRect();
    const first = answer ? scrollTop + answer.top - padding : 0;
    return restsBetween(Math.min(first, last), last, clientHeight);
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
