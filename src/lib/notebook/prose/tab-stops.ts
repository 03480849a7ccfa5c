const CONTROL = 'a[href], button, input, select, textarea, [tabindex]';

/** Tab would jump past a component that is still to load, so until then its place is a stop. */
export function holdTabStops(event: KeyboardEvent): void {
  if (event.key !== 'Tab') return;
  for (const place of document.querySelectorAll<HTMLElement>('.island:not(:focus)')) {
    if (place.querySelector(CONTROL)) place.removeAttribute('tabindex');
    else place.tabIndex = 0;
  }
}
