/**
 * Whether the whole page is on a projector. Debuggers then show large code, and
 * saved work is neither read nor written.
 */
export const presenting = $state({ on: false });

/** Sent to a debugger's element, this event takes it back to the game and step that it opened at. */
export const REOPEN = 'reopen';

/** What a button brings up may begin below the slide's edge, where nothing hints at it. */
export function keepOnSlide(element: Element): void {
  if (presenting.on) element.scrollIntoView({ block: 'nearest' });
}
