import { type Block, paginate, sentenceAround } from './slides.ts';

/** One press of the clicker: a slide, or a debugger at a moment that the slide before links to. */
export interface Stop {
  readonly elements: readonly Element[];
  /** The last heading before it. */
  readonly heading: Element;
  readonly link?: HTMLAnchorElement;
}

const BLOCKS = ':scope > :is(header, .opening), :scope > .prose > :not(.book-stand-in)';

/** No figure sticks on a projector, and slides are cut from the blocks that a scene holds. */
export function dissolveScenes(article: HTMLElement): void {
  for (const scene of article.querySelectorAll('.book-scene'))
    scene.replaceWith(...scene.childNodes);
}

/** Measures the chapter as the projector sets it, with everything on show. */
export function stopsOf(article: HTMLElement): Stop[] {
  const elements = [...article.querySelectorAll(BLOCKS)];
  for (const element of elements) element.toggleAttribute('data-shown', !isFigure(element));
  const { paddingTop, paddingBottom } = getComputedStyle(article);
  const room = article.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  const blocks = elements.map((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return { element, kind: kindOf(element), top, bottom };
  });
  for (const element of elements) element.removeAttribute('data-shown');

  let heading: Element = article.querySelector('h1')!;
  return paginate(blocks, room).flatMap((slide) => {
    const elements = slide.map(({ element }) => element);
    if (slide[0].kind === 'heading') heading = elements[0];
    const links = elements
      .filter((element) => !isFigure(element))
      .flatMap((element) => [...element.querySelectorAll<HTMLAnchorElement>('a[data-moment]')]);
    return [{ elements, heading }, ...links.map((link) => stopAt(link, heading))];
  });
}

export function stopAt(link: HTMLAnchorElement, heading: Element): Stop {
  const id = JSON.parse(link.dataset.moment!).debugger;
  return { elements: [document.getElementById(id)!.closest('.prose > *')!], heading, link };
}

/** What the bar says: the heading, or a moment's sentence with its link's words in the middle. */
export function captionOf({ link, heading }: Stop): string[] {
  if (!link) return [heading.textContent];
  const [before, after] = [new Range(), new Range()];
  for (const range of [before, after])
    range.selectNodeContents(link.closest('p, li, td') ?? link.parentNode!);
  before.setEndBefore(link);
  after.setStartAfter(link);
  return sentenceAround(`${before}`, link.textContent, `${after}`);
}

function isFigure(element: Element): boolean {
  return element.matches('.island, header, :has(.island)');
}

function kindOf(element: Element): Block['kind'] {
  if (isFigure(element)) return 'figure';
  return element.matches('h2, h3') ? 'heading' : 'text';
}
