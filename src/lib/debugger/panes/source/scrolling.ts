/** Brings the line that matters into view, with as much of what led to it as there is room for. */
export function showRunningLine(scroller: HTMLElement, isListing: boolean): void {
  const marked = scroller.querySelectorAll<HTMLElement>('.head, .task[aria-current]');
  const line =
    scroller.querySelector<HTMLElement>('.visited') ??
    scroller.querySelector<HTMLElement>('[aria-current]') ??
    marked[marked.length - 1];
  if (!line) return;
  const { scrollTop, clientHeight } = scroller;
  const { offsetTop, offsetHeight } = line;
  const margin = Math.min(offsetHeight, clientHeight / 4);
  if (!isListing) {
    // Of a transition too long to show, the lines that changed the table matter most.
    const moved = line.matches('.task') && [...scroller.querySelectorAll('.note.table')].at(-1);
    const first = moved ? startOfCall(moved, scroller) : offsetTop;
    scroller.scrollTop = Math.min(offsetTop + offsetHeight + 2 * margin - clientHeight, first);
  } else if (
    offsetTop - margin < scrollTop ||
    offsetTop + offsetHeight + margin > scrollTop + clientHeight
  ) {
    scroller.scrollTop = offsetTop - clientHeight * 0.4;
  }
}

/** The top of the call that a note is in, or as near to it as keeps the note in view. */
function startOfCall(note: Element, scroller: HTMLElement): number {
  const below = note.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom;
  const start = note.closest<HTMLElement>('.call, .task')!.offsetTop;
  return Math.max(start, scroller.scrollTop + below + note.clientHeight / 4);
}

/** Up and Down pick a row, and Enter does what a click on it does. */
export function pickRow(event: KeyboardEvent, scroller: HTMLElement): void {
  const rows = [...scroller.querySelectorAll<HTMLElement>('[data-row]')];
  const picked = rows.find((row) => row === event.target);
  if (event.key === 'Enter' && picked) {
    scroller.focus();
    return picked.click();
  }
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const from = picked ?? rows.find((row) => row.ariaCurrent);
  const next = move && rows[from ? rows.indexOf(from) + move : 0];
  if (!next) return;
  event.preventDefault();
  // A row takes the focus only from the keys, since a step may take the row away.
  next.tabIndex = -1;
  next.addEventListener('blur', () => next.removeAttribute('tabindex'), { once: true });
  next.focus();
}
