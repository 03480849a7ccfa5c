import { describeHeap } from '#lib/diagrams/objects/describe-heap.ts';
import type { Box, Heap } from '#lib/diagrams/objects/model.ts';
import { type Picture, pictureOf } from '#lib/diagrams/objects/picture.ts';

/** Below this scale, the words in a box are hard to read. */
const LEGIBLE = 0.9;

/** Folds the objects into fewer columns until the picture fits a width, so that none is out of sight. */
export function pictureIn(heap: Heap, width: number): Picture {
  let picture = pictureOf(heap);
  for (const columns of [4, 3, 2, 1]) {
    if (picture.bounds.width * LEGIBLE <= width) break;
    picture = pictureOf(folded(heap, columns));
  }
  return picture;
}

/** A box that would go beyond the last column goes under its parent instead. */
function folded(heap: Heap, columns: number): Heap {
  const places = new Map<string, { column: number; parent: string }>();
  const objects = heap.objects.map(({ box, parent }) => {
    const above = places.get(parent);
    const place = above?.column === columns ? above : { column: (above?.column ?? 0) + 1, parent };
    places.set(box.key, place);
    return { box, parent: place.parent };
  });
  return { ...heap, objects };
}

/** The text twin. The lit row is the one that the question names, so it needs no words. */
export function wordsOf(heap: Heap): string[] {
  const unlit = (box: Box): Box => ({
    ...box,
    parts: box.parts.map((part) =>
      part.kind === 'row' ? { ...part, slot: { ...part.slot, chosen: false } } : part,
    ),
  });
  const objects = heap.objects.map(({ box, parent }) => ({ box: unlit(box), parent }));
  return describeHeap({ ...heap, frames: heap.frames.map(unlit), objects });
}
