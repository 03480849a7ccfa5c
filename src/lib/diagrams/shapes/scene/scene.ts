import { around, grow, type Point, type Rect, type Size } from '#lib/diagrams/geometry.ts';
import { heapAt } from '#lib/diagrams/objects/heap.ts';
import { type Heap, targetsOf } from '#lib/diagrams/objects/model.ts';
import type { View } from '#lib/diagrams/objects/moment.ts';
import { type Picture, pictureOf } from '#lib/diagrams/objects/picture.ts';
import { describeHeap } from '#lib/diagrams/objects/describe-heap.ts';
import { shelve } from '#lib/diagrams/shapes/draw/shelves.ts';
import { moved, type Panel } from '#lib/diagrams/shapes/model.ts';
import { panelsAt } from './panels.ts';
import { Sight } from './sight.ts';

/** What the Objects pane shows at a step that has shapes. */
export interface Scene {
  readonly panels: readonly Panel[];
  /** The boxes of whatever has no shape, and how far they are moved. */
  readonly rest: { readonly heap: Heap; readonly picture: Picture; readonly at: Point } | null;
  readonly bounds: Rect;
  /** At which the shapes fit the pane, as far as they stay readable. */
  readonly scale: number;
  readonly words: readonly string[];
  /** The ids of the objects that the panels stand for. */
  isDrawn(id: number): boolean;
}

const MARGIN = 12;
const GAP = { x: 16, y: 10 };
/** Panels are whole columns wide, so that one can grow a little without moving the next. */
const COLUMN = 290;
const SCALES = [1, 0.95, 0.9, 0.85];
const SMALLEST = 0.8;

/** Null if nothing at this step has a shape. */
export function sceneAt(view: View, selected: number, pane: Size): Scene | null {
  const sight = new Sight(view, selected);
  const room = Math.max(pane.width - 2 * MARGIN, COLUMN);
  const { panels: unplaced, drawn, isStrong } = panelsAt(sight, room);
  if (unplaced.length === 0) return null;

  const isDrawn = (id: number): boolean => id >= 0 && drawn.has(view.recording.values.ref(id));
  const heap = withoutIdleFrames(heapAt({ ...view, isShaped: isDrawn }, selected));
  // An object with no fields is there for its methods, and is not worth the frames that it brings.
  const hasBoxes = heap.objects.some(({ box }) => box.parts.length > 0);
  const picture = hasBoxes || !isStrong ? pictureOf(heap, pane.width) : null;

  const pitch = (room + GAP.x) / Math.max(1, Math.floor((room + GAP.x) / (COLUMN + GAP.x)));
  const blocks = [...unplaced, ...(picture ? [picture.bounds] : [])].map(({ width, height }) => ({
    width: Math.ceil((width + GAP.x) / pitch) * pitch - GAP.x - 0.01,
    height,
  }));
  const places = shelve(blocks, room, GAP).map(({ x, y }) => ({ x: Math.round(x), y }));
  const panels = unplaced.map((panel, index) => movedPanel(panel, places[index]));
  const shapes = grow(around(panels.flatMap((panel) => [panel, ...panel.tags])), MARGIN);
  const corner = places.at(-1)!;
  const at = { x: corner.x, y: corner.y - (picture?.bounds.y ?? 0) / 2 };
  const all = around([shapes, ...(picture ? [grow(moved(picture.bounds, at), MARGIN / 2)] : [])]);
  // If all the shapes cannot be in view at once, the first may be.
  const heights = [shapes.height - MARGIN, panels[0].height];
  const height = heights.find((one) => one * SMALLEST <= pane.height) ?? 0;
  const fits = (scale: number): boolean =>
    (shapes.width - MARGIN) * scale <= pane.width && height * scale <= pane.height;
  return {
    panels,
    rest: picture && { heap, picture, at },
    bounds: {
      x: -MARGIN,
      y: -MARGIN / 2,
      width: all.x + all.width + MARGIN / 2,
      height: all.y + all.height - MARGIN / 2,
    },
    scale: SCALES.find(fits) ?? SMALLEST,
    words: [...panels.flatMap(({ words }) => words), ...(picture ? describeHeap(heap) : [])],
    isDrawn,
  };

  function withoutIdleFrames(whole: Heap): Heap {
    const boxed = new Set(whole.objects.map(({ box }) => box.id));
    const frames = whole.frames.filter((frame, index) => {
      return index === 0 || !isStrong || targetsOf(frame).some((id) => boxed.has(id));
    });
    return { ...whole, frames };
  }
}

function movedPanel(panel: Panel, by: Point): Panel {
  const { pieces, tags } = panel;
  return {
    ...moved(panel, by),
    pieces: pieces.map((piece) => moved(piece, by)),
    tags: tags.map((tag) => moved(tag, by)),
  };
}
