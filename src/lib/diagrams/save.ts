import { download } from '#lib/ui/download.ts';

const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'paint-order',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
  'text-decoration',
  'dominant-baseline',
  'white-space',
];

const ONLY_FOR_THE_PAGE = /^(class|style|role|tabindex|aria-|data-)/;

/** Downloads a diagram as a file that looks the same without the site's styles. */
export function saveSvg(svg: SVGSVGElement, title: string): void {
  const name = `${title.toLowerCase().replaceAll(' ', '-')}.svg`;
  download(name, standalone(svg, title), 'image/svg+xml');
}

function standalone(svg: SVGSVGElement, title: string): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.querySelector('[data-sticky]')?.removeAttribute('transform');
  const originals = [svg, ...svg.querySelectorAll<SVGElement>('*')];
  [copy, ...copy.querySelectorAll<SVGElement>('*')].forEach((element, index) =>
    paintLike(element, originals[index]),
  );
  copy.querySelectorAll('foreignObject').forEach((control) => control.remove());
  copy.setAttribute('width', `${svg.viewBox.baseVal.width}`);
  copy.setAttribute('height', `${svg.viewBox.baseVal.height}`);
  copy.style.background = getComputedStyle(svg).backgroundColor;
  const heading = document.createElementNS(svg.namespaceURI, 'title');
  heading.textContent = title;
  copy.prepend(heading);
  return new XMLSerializer().serializeToString(copy).replaceAll('<!---->', '');
}

function paintLike(element: SVGElement, original: SVGElement): void {
  for (const name of element.getAttributeNames()) {
    if (ONLY_FOR_THE_PAGE.test(name)) element.removeAttribute(name);
  }
  const style = getComputedStyle(original);
  for (const name of PAINT) element.style.setProperty(name, style.getPropertyValue(name));
}
