import type { Values } from '#lib/debugger/exhibit.ts';

/** What a link's `data-moment` holds: the id of a debugger in the page, and where to move it. */
export interface Moment {
  readonly debugger: string;
  readonly values: Values;
  readonly step: number;
}

type Find = (id: string) => Promise<{ show?: (moment: Omit<Moment, 'debugger'>) => void } | null>;

/** Moves the page's own debugger. A click that asks for a new tab follows the link instead. */
export async function followMoment(event: MouseEvent, find: Find): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-moment]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const { debugger: id, ...moment }: Moment = JSON.parse(link.dataset.moment!);
  const found = await find(id);
  if (found?.show) found.show(moment);
  else location.assign(link.href);
}
