import type { Rect, Size } from './geometry.ts';

const STRIDE = 240;
const SCROLLBAR = 16;

/**
 * A browser sets every word of an SVG again when its size changes, which most steps would do. So a
 * picture lies on a canvas that grows in strides, but never makes a pane scroll that need not.
 */
export function canvasFor(bounds: Rect, pane: Size, scale: number): Rect {
  const along = (side: keyof Size): number => {
    const [needed, room] = [bounds[side], (pane[side] - SCROLLBAR) / scale];
    const strides = Math.ceil(needed / STRIDE) * STRIDE;
    return needed * scale > pane[side] ? strides : Math.max(needed, Math.min(strides, room));
  };
  return { ...bounds, width: along('width'), height: along('height') };
}
