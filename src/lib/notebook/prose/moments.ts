import type { Moment } from '#lib/debugger/props.ts';
import { presenting } from '#lib/ui/presenting.svelte.ts';
import { meet } from './meeting.ts';

/** What a link's `data-moment` holds: the id of a debugger in the page, and where to move it. */
interface Target extends Moment {
  readonly debugger: string;
}

type Find = (id: string) => Promise<{ show?: (moment: Moment) => void } | null>;

/** Moves the page's own debugger. A click that asks for a new tab follows the link instead. */
export async function followMoment(event: MouseEvent, find: Find): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-moment]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const { debugger: id, ...moment }: Target = JSON.parse(link.dataset.moment!);
  // A projector gives the figure a slide of its own.
  if (!presenting.on) meet(link, document.getElementById(id)!);
  const found = await find(id);
  if (found?.show) found.show(moment);
  else location.assign(link.href);
}
