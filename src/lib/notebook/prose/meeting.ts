import { Dock } from './dock.ts';
import { berthFor } from './room.ts';
import { holdSteady, restore } from './hold-scroll.ts';

let dock: Dock | undefined;
let release: (() => void) | undefined;

/** Puts a figure in view together with a link to it, which stays at `top` and is not covered. */
export function meet(link: HTMLElement, figure: HTMLElement, top: number): void {
  endMeeting();
  restore(link, top);
  const place = (): void => {
    if (dock) return;
    const [one, other] = [figure.getBoundingClientRect(), link.getBoundingClientRect()];
    const berth = berthFor(one, other, innerHeight);
    if (berth) dock = new Dock(figure, link, berth, () => release?.());
  };
  place();
  // The figure may be still to load, and may have another height at its new moment.
  release = holdSteady(link, [link.closest('.prose')!, figure], place);
}

export function endMeeting(): void {
  release?.();
  dock?.close();
  dock = release = undefined;
}
