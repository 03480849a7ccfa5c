import { around, bottom, grow, type Point, type Rect, type Size } from '#lib/diagrams/geometry.ts';
import type { Heap } from './model.ts';
import { place, wayBetween, type PlacedBox } from './place.ts';

export interface Picture {
  readonly bounds: Rect;
  readonly boxes: readonly PlacedBox[];
  readonly arrows: readonly Reference[];
}

export interface Reference {
  readonly key: string;
  readonly target: number;
  readonly points: readonly Point[];
  readonly changed: boolean;
  readonly chosen: boolean;
  /** In a crowd, the arrows of callers and those to far-off boxes give way to the rest. */
  readonly faint: boolean;
  /** To another box of the same column, or to its own. */
  readonly turnsBack: boolean;
}

const CROWD = 8;
const FAR = 180;
const HEADROOM = 16;

/** A pane that is narrower has no room for three columns of roomy boxes. */
const NARROW_PANE = 420;
const NARROW_SCALES = [0.85, 0.78, 0.72];

/** `room` is the width of the pane. */
export function pictureOf(heap: Heap, room = Infinity): Picture {
  const isCrowded = heap.objects.length >= CROWD;
  // A crowd scrolls in any case, so it keeps the roomy boxes that stay put.
  const columns = place(heap, room < NARROW_PANE && !isCrowded);
  const boxes = columns.flat();
  const byId = new Map(boxes.map((placed) => [placed.box.id, placed]));
  const arrows = boxes.flatMap((from) =>
    from.box.parts.flatMap((part, index): Reference[] => {
      if (part.kind !== 'row' || part.slot.target === null) return [];
      const { target, changed, chosen } = part.slot;
      const to = byId.get(target);
      if (!to) return [];
      const points = wayBetween(columns, from, from.tops[index], to);
      const key = `${from.key} ${index}`;
      const isAside =
        from.column === 0 ? from.box !== heap.frames[0] : Math.abs(to.y - points[0].y) > FAR;
      return [
        {
          key,
          target,
          points,
          changed,
          chosen,
          faint: isCrowded && isAside && !chosen,
          turnsBack: to.column === from.column,
        },
      ];
    }),
  );
  const origin = { x: 0, y: 0 };
  const all = around([origin, ...boxes, ...arrows.flatMap(({ points }) => points)]);
  const bounds = { ...grow(all, 8), y: -HEADROOM, height: bottom(all) + HEADROOM + 8 };
  // The faint arrows go underneath.
  return { boxes, arrows: arrows.sort((a, b) => Number(b.faint) - Number(a.faint)), bounds };
}

/** In a narrow pane a picture shrinks, if it is then whole. Elsewhere it must not, or every box would move. */
export function scaleOf({ bounds }: Picture, pane: Size, isGame: boolean): number {
  // A game needs three columns.
  if (pane.width >= NARROW_PANE) return isGame ? 0.92 : 1;
  const across = NARROW_SCALES.filter((scale) => bounds.width * scale <= pane.width);
  const whole = across.find((scale) => bounds.height * scale <= pane.height);
  return whole ?? across[0] ?? NARROW_SCALES[0];
}
