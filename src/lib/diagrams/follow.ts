/** Scrolls a pane, and never the page, to show its element marked `data-follow`. Of several, `first` wins. */
export function follow(pane: HTMLElement): void {
  const marked = pane.querySelector('[data-follow=first]') ?? pane.querySelector('[data-follow]');
  const target = marked?.getBoundingClientRect();
  if (!target) return;
  const view = pane.getBoundingClientRect();
  pane.scrollBy(
    shift(target.left - view.left, target.width, pane.clientWidth),
    shift(target.top - view.top, target.height, pane.clientHeight),
  );
}

function shift(start: number, length: number, room: number): number {
  if (start >= 0 && start + length <= room) return 0;
  return start - Math.max((room - length) / 2, 0);
}
