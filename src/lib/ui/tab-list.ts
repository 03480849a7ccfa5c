/** Picks and focuses the tab that an arrow, Home or End asks for. False for any other key. */
export function pickTabByKey(
  event: KeyboardEvent,
  at: number,
  pick: (to: number) => void,
): boolean {
  const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (wanted === undefined) return false;
  event.preventDefault();
  const tabs = (event.currentTarget as HTMLElement).parentElement!.children;
  const to = (wanted + tabs.length) % tabs.length;
  pick(to);
  (tabs[to] as HTMLElement).focus();
  return true;
}

/** Only the row scrolls: scrollIntoView would move the page too. */
export function centreTab(list: HTMLElement, index: number): void {
  const tab = list.children[index] as HTMLElement;
  list.scrollLeft = tab.offsetLeft - (list.clientWidth - tab.offsetWidth) / 2;
}
