import type { Moment } from '#lib/debugger/props.ts';
import { presenting } from '#lib/ui/presenting.svelte.ts';
import type { Wake } from './islands.svelte.ts';
import type { meet } from './meeting.ts';

/** What a link's `data-moment` holds: the id of a debugger in the page, and where to move it. */
interface Target extends Moment {
  readonly debugger: string;
}

type Find = (id: string) => ReturnType<Wake>;
/** Gives nothing if its script could not be fetched. */
export type Placing = () => Promise<typeof meet | void>;

/** Moves the page's own debugger. A click that asks for a new tab follows the link instead. */
export async function followMoment(event: MouseEvent, find: Find, placing: Placing): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-moment]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const { debugger: id, ...moment }: Target = JSON.parse(link.dataset.moment!);
  const { top } = link.getBoundingClientRect();
  const finding = find(id);
  // A projector gives the figure a slide of its own.
  const place = presenting.on ? () => {} : await placing();
  place?.(link, document.getElementById(id)!, top);
  const found = await finding;
  if (place && found?.show) found.show(moment);
  else location.assign(link.href);
}
