import { around, grow, type Point, type Rect } from '#lib/diagrams/geometry.ts';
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
  /** To another box of the same column, or to its own. */
  readonly turnsBack: boolean;
}

export function pictureOf(heap: Heap): Picture {
  const columns = place(heap);
  const boxes = columns.flat();
  const byId = new Map(boxes.map((placed) => [placed.box.id, placed]));
  const arrows = boxes.flatMap((from) =>
    from.box.parts.flatMap((part, index): Reference[] => {
      if (part.kind !== 'row' || part.slot.target === null) return [];
      const { target, changed } = part.slot;
      const to = byId.get(target);
      if (!to) return [];
      const points = wayBetween(columns, from, from.tops[index], to);
      const key = `${from.box.key} ${index}`;
      return [{ key, target, points, changed, turnsBack: to.column === from.column }];
    }),
  );
  const origin = { x: 0, y: -2 };
  const all = around([origin, ...boxes, ...arrows.flatMap(({ points }) => points)]);
  return { boxes, arrows, bounds: { ...grow(all, 8), y: -10, height: all.y + all.height + 18 } };
}
