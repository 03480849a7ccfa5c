/** Where something begins and ends, in pixels down the window. */
export interface Span {
  readonly top: number;
  readonly bottom: number;
}

/** An edge of the window, and how tall a figure may be there. */
export interface Berth {
  readonly edge: 'top' | 'bottom';
  readonly room: number;
}

/** A figure can lose this many pixels of its border and padding, and hide nothing. */
const SLACK = 8;
/** Between a link and a docked figure. */
const GAP = 8;

export function overlap(one: Span, other: Span): boolean {
  return one.top < other.bottom && other.top < one.bottom;
}

export function isInWindow({ top, bottom }: Span, windowHeight: number): boolean {
  return top >= -SLACK && bottom <= windowHeight + SLACK;
}

/** Where a figure must go to be seen together with a link, or null if it can stay where it is. */
export function berthFor(figure: Span, link: Span, windowHeight: number): Berth | null {
  if (isInWindow(figure, windowHeight) && !overlap(figure, link)) return null;
  const [above, below] = [link.top, windowHeight - link.bottom];
  const room = Math.floor(Math.min(Math.max(above, below), windowHeight)) - GAP;
  return { edge: above >= below ? 'top' : 'bottom', room };
}
