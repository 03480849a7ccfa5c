import type { Size } from '#lib/diagrams/geometry.ts';
import type { ChartLayout } from './shapes.ts';

/** How much a layout must shrink to be whole in a room. It is 1 if it need not. */
export function scaleIn({ bounds }: ChartLayout, room: Size): number {
  return Math.min(1, room.width / bounds.width, room.height / bounds.height);
}

/** The layout whose text is largest in a room. Of equals, the first. */
export function bestFit(layouts: readonly ChartLayout[], room: Size): ChartLayout {
  return layouts.reduce((best, next) => (scaleIn(next, room) > scaleIn(best, room) ? next : best));
}
